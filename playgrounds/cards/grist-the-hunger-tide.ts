import { expect, scenario } from "judgecall";

export const about = "Grist, the Hunger Tide";

export const creatureElsewhere = scenario(({ game, alice }) => {
  game.supplyMana();
  const grist = alice.put("library", "Grist, the Hunger Tide");

  expect(
    [grist.is("legendary"), grist.is("planeswalker"), grist.is("creature"), grist.is("Insect")],
    "In the library, Grist is a legendary planeswalker and an Insect creature",
  ).toEqual([true, true, true, true]);
  alice.cast(alice.put("hand", "Chord of Calling"), { x: 3, helpers: [] });
  game.resolveAll();
  alice.choose(grist);
  expect(
    [grist.zone, grist.is("creature"), grist.is("planeswalker")],
    "Chord of Calling finds it, and it enters as just a planeswalker",
  ).toEqual(["battlefield", false, true]);
});

export const duressAndCounters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const grist = alice.put("hand", "Grist, the Hunger Tide");

  bob.cast(bob.put("hand", "Duress"), { targets: [alice] });
  game.resolveAll();
  expect(grist.zone, "Duress can't take Grist").toBe("hand");
  game.advanceTo("precombat main", alice);
  alice.cast(grist);
  expect(bob.canCast(bob.put("hand", "Negate"), { targets: [grist] }), "Negate can't target it").toBe(false);
  bob.cast(bob.put("hand", "Essence Scatter"), { targets: [grist] });
  game.resolveAll();
  expect(grist.zone, "Essence Scatter counters it").toBe("graveyard");
});

export const countsItself = scenario(({ game, alice, bob }) => {
  const grist = alice.put("battlefield", "Grist, the Hunger Tide", { counters: { loyalty: 5 } });
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.activate(grist, { ability: 2 });
  bears.sacrifice();
  game.resolveAll();
  expect(bob.life, "Grist and the Bears both reach the graveyard before it resolves, so Bob loses 2").toBe(18);
});

export const reflexiveTrigger = scenario(({ game, alice, bob }) => {
  const grist = alice.put("battlefield", "Grist, the Hunger Tide", { counters: { loyalty: 2 } });
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = bob.put("battlefield", "Serra Angel");
  bob.put("battlefield", "Jace Beleren");

  alice.activate(grist, { ability: 1 });
  expect([game.stack[0]?.targets, grist.zone], "The ability has no target, and Grist has died to pay for it").toEqual([
    [],
    "graveyard",
  ]);
  game.resolve();
  alice.choose(true);
  alice.choose(angel);
  expect([bears.zone, game.stack[0]?.kind], "Alice sacrifices the Bears, and a trigger then targets the Angel").toEqual(
    ["graveyard", "triggered"],
  );
  game.resolve();
  expect(angel.zone, "The Angel is destroyed").toBe("graveyard");
});

export const asCommander = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const grist = alice.put("command", "Grist, the Hunger Tide");

    expect(
      [grist.is("legendary"), grist.is("creature")],
      "Before it is cast, Grist is a legendary creature card, as a commander must be",
    ).toEqual([true, true]);
    expect(
      alice.addToSideboard("Grist, the Hunger Tide").is("creature"),
      "That is so even outside the game, where decks are built",
    ).toBe(true);
    alice.cast(grist);
    game.resolveAll();
    expect([grist.commander, grist.zone], "Alice casts it as her commander").toEqual([true, "battlefield"]);
  },
  { format: "commander" },
);

export const gristLeaves = scenario(({ game, alice }) => {
  const grist = alice.put("battlefield", "Grist, the Hunger Tide");
  alice.setLibrary(["Giant Caterpillar", "Forest", "Wastes"]);

  alice.activate(grist, { ability: 0 });
  grist.destroy();
  game.resolveAll();
  expect(alice.cards("battlefield"), "Milling an Insect still repeats it, for two tokens").toEqual([
    "Insect Token",
    "Insect Token",
  ]);
  expect(
    [alice.library, grist.counters("loyalty")],
    "Two cards are milled, and the dead Grist gets no counter",
  ).toEqual([["Wastes"], 0]);
});
