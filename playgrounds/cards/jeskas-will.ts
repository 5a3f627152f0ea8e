import { expect, scenario } from "judgecall";

export const about = "Jeska's Will";

export const stayExiled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const will = alice.put("hand", "Jeska's Will");
  alice.setLibrary(["Shock", "Forest", "Grizzly Bears", "Island"]);

  alice.cast(will, { modes: [1] });
  game.resolveAll();
  alice.play(alice.card("Forest", "exile"));
  game.advanceTo("upkeep", bob);
  expect(alice.cards("exile"), "Next turn, the two unplayed cards are still in exile").toEqual([
    "Shock",
    "Grizzly Bears",
  ]);
});

export const anyCommander = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const will = alice.put("hand", "Jeska's Will");
    expect(
      alice.canCast(will, { modes: [0, 1], targets: [bob] }),
      "Without a commander, Alice can't choose both modes",
    ).toBe(false);

    alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    bob.put("hand", "Shock");
    alice.cast(will, { modes: [0, 1], targets: [bob] });
    game.resolveAll();
    expect([alice.manaPool, alice.cards("exile").length], "With Isamaru as her commander, she gets both").toEqual([
      "{R}",
      3,
    ]);
  },
  { format: "commander" },
);

export const usesTheStack = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const will = alice.put("hand", "Jeska's Will");
  const counterspell = bob.put("hand", "Counterspell");
  bob.put("hand", "Shock");

  alice.cast(will, { modes: [0], targets: [bob] });
  expect([will.zone, alice.manaPool], "The Will waits on the stack, with no mana made yet").toEqual(["stack", ""]);
  bob.cast(counterspell, { targets: [will] });
  game.resolveAll();
  expect([will.zone, alice.manaPool], "Bob counters it, and Alice gets no mana").toEqual(["graveyard", ""]);
});

export const noWindow = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const will = alice.put("hand", "Jeska's Will");
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const murder = bob.put("hand", "Murder");
    bob.put("hand", "Shock");

    alice.cast(will);
    expect(
      game.isLegal(() => bob.cast(murder, { targets: [isamaru] })),
      "While Alice is choosing modes, Bob can't cast Murder",
    ).toBe(false);
    alice.choose(game.question?.options ?? []);
    bob.cast(murder, { targets: [isamaru] });
    game.resolve();
    alice.choose(true);
    game.resolveAll();
    expect(
      [alice.manaPool, alice.cards("exile").length],
      "He kills Isamaru afterward, too late to cost her a mode",
    ).toEqual(["{R}", 3]);
  },
  { format: "commander" },
);

export const commanderSacrificed = scenario(
  ({ game, alice, bob }) => {
    const will = alice.put("hand", "Jeska's Will");
    const pet = alice.put("battlefield", "Blood Pet", { commander: true });
    alice.put("battlefield", "Mountain");
    alice.put("battlefield", "Mountain");
    bob.put("hand", "Shock");

    alice.cast(will, { modes: [0, 1], targets: [bob] });
    game.chooseFreely(pet);
    expect(
      [will.zone, pet.zone === "battlefield"],
      "Alice sacrifices her commander for mana while casting the Will",
    ).toEqual(["stack", false]);
    game.resolveAll();
    expect([alice.manaPool, alice.cards("exile").length], "Both modes still happen").toEqual(["{R}", 3]);
  },
  { format: "commander" },
);

export const borrowedCommander = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const will = alice.put("hand", "Jeska's Will");
    bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true, controller: alice });
    bob.put("hand", "Shock");

    alice.cast(will, { modes: [0, 1], targets: [bob] });
    game.resolveAll();
    expect([alice.manaPool, alice.cards("exile").length], "Controlling Bob's commander gets Alice both modes").toEqual([
      "{R}",
      3,
    ]);
  },
  { format: "commander" },
);

export const twoCommanders = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const will = alice.put("hand", "Jeska's Will");
    alice.put("battlefield", "Rograkh, Son of Rohgahh", { commander: true });
    alice.put("battlefield", "Tymna the Weaver", { commander: true });
    bob.put("hand", "Shock");

    expect(alice.canCast(will, { modes: [0, 1, 1], targets: [bob] }), "Two commanders don't allow a third mode").toBe(
      false,
    );
    alice.cast(will, { modes: [0, 1], targets: [bob] });
    game.resolveAll();
    expect([alice.manaPool, alice.cards("exile").length], "Each mode happens just once").toEqual(["{R}", 3]);
  },
  { format: "commander" },
);

export const countedLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const will = alice.put("hand", "Jeska's Will");
  const shock = bob.put("hand", "Shock");
  bob.put("hand", "Murder");
  bob.put("hand", "Forest");

  alice.cast(will, { modes: [0], targets: [bob] });
  bob.cast(shock, { targets: [alice] });
  game.resolveAll();
  expect(alice.manaPool, "Bob casts one of his three cards in response, so Alice gets two mana").toBe("{R}{R}");
});

export const usualTiming = scenario(({ game, alice }) => {
  game.supplyMana();
  const will = alice.put("hand", "Jeska's Will");
  const [forest, island, bears] = alice.setLibrary(["Forest", "Island", "Grizzly Bears"]);

  alice.cast(will, { modes: [1] });
  game.resolveAll();
  alice.play(forest);
  expect(alice.canPlay(island), "Having played the Forest, Alice can't play the Island").toBe(false);
  expect(alice.canCast(bears), "She could cast the Bears in her main phase").toBe(true);
  game.advanceTo("beginning of combat");
  expect(alice.canCast(bears), "She can't cast them in combat").toBe(false);
});

export const usualCosts = scenario(({ game, alice }) => {
  game.supplyMana();
  const will = alice.put("hand", "Jeska's Will");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const [rites, drifter] = alice.setLibrary(["Village Rites", "Mulldrifter", "Forest", "Island", "Island"]);

  alice.cast(will, { modes: [1] });
  game.resolveAll();
  alice.cast(rites);
  expect([rites.manaSpent, bears.zone], "Village Rites costs Alice its mana and a creature").toEqual([1, "graveyard"]);
  game.resolveAll();
  alice.cast(drifter, { using: "evoke" });
  expect(drifter.manaSpent, "She may cast Mulldrifter for its evoke cost of three").toBe(3);
});
