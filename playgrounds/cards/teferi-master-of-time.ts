import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Teferi, Master of Time";

export const leavesCombat = scenario(({ game, alice, bob }) => {
  const teferi = bob.put("battlefield", "Teferi, Master of Time");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack([bears, bob]);
  bob.activate(teferi, { ability: 1, targets: [bears] });
  game.advanceTo("end of combat");
  expect([bears.attacking, bob.life], "The Bears stop attacking, and deal no damage").toEqual([false, 20]);
});

export const durationEnds = scenario(({ game, alice, bob }) => {
  const teferi = bob.put("battlefield", "Teferi, Master of Time");
  const forest = alice.put("battlefield", "Forest");
  const druid = alice.put("battlefield", "Awakener Druid", { asEffect: true });
  game.resolveAll();
  expect(forest.is("creature"), "The Druid animates the Forest").toBe(true);

  bob.activate(teferi, { ability: 1, targets: [druid] });
  game.advanceTo("upkeep", alice);
  expect(
    [druid.phasedOut, forest.is("creature")],
    "The Druid has phased out and back in, and the Forest is only a land",
  ).toEqual([false, false]);
});

export const readyAfterPhasingIn = scenario(({ game, alice, bob }) => {
  const teferi = bob.put("battlefield", "Teferi, Master of Time");
  const elves = alice.put("battlefield", "Llanowar Elves", { summoningSick: true });

  bob.activate(teferi, { ability: 1, targets: [elves] });
  game.resolveAll();
  expect(elves.phasedOut, "The Elves phase out on the turn they came").toBe(true);
  game.advanceTo("precombat main", alice);
  expect(
    [alice.canAttack(elves), alice.canActivate(elves)],
    "On the turn they phase in, they can attack or tap for mana",
  ).toEqual([true, true]);
});

export const exileLasts = scenario(({ game, alice, bob }) => {
  const teferi = bob.put("battlefield", "Teferi, Master of Time");
  const shock = bob.put("hand", "Shock");
  const freebooter = alice.put("battlefield", "Kitesail Freebooter", { asEffect: true });
  game.resolveAll();

  bob.activate(teferi, { ability: 1, targets: [freebooter] });
  game.resolveAll();
  expect([freebooter.phasedOut, shock.zone], "The Freebooter phases out, and Shock stays in exile").toEqual([
    true,
    "exile",
  ]);
});

export const attachmentsFollow = scenario(({ game, alice, bob }) => {
  const teferi = bob.put("battlefield", "Teferi, Master of Time");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const flight = alice.put("battlefield", "Flight", { attachedTo: bears });

  bob.activate(teferi, { ability: 1, targets: [bears] });
  game.resolveAll();
  expect([splitter.phasedOut, flight.phasedOut], "Bonesplitter and Flight phase out with the Bears").toEqual([
    true,
    true,
  ]);
  game.advanceTo("upkeep", alice);
  expect([bears.phasedOut, splitter.phasedOut, flight.phasedOut], "All three phase in together").toEqual([
    false,
    false,
    false,
  ]);
  expect(
    [splitter.attachedTo, flight.attachedTo, bears.counters("+1/+1")],
    "The Bears still have both, and their counters",
  ).toEqual([bears, bears, 2]);
});

export const borrowedCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const teferi = alice.put("battlefield", "Teferi, Master of Time");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const treason = bob.put("hand", "Act of Treason");

  bob.cast(treason, { targets: [bears] });
  game.resolveAll();
  alice.activate(teferi, { ability: 1, targets: [bears] });
  game.advanceTo("upkeep", alice);
  expect(bears.phasedOut, "The Bears phased out as Bob's, so they don't return on Alice's turn").toBe(true);
  game.advanceTo("upkeep", bob);
  expect([bears.phasedOut, bears.controller], "They phase in on Bob's turn, under Alice's control").toEqual([
    false,
    alice,
  ]);
});

export const borrowerLeaves = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    game.startAt("precombat main", bob);
    const teferi = alice.put("battlefield", "Teferi, Master of Time");
    const bears = alice.put("battlefield", "Grizzly Bears");
    const treason = bob.put("hand", "Act of Treason");

    bob.cast(treason, { targets: [bears] });
    game.resolveAll();
    alice.activate(teferi, { ability: 1, targets: [bears] });
    game.advanceTo("upkeep", carol);
    bob.concede();
    game.advanceTo("upkeep", alice);
    expect(bears.phasedOut, "Bob has left, and on Alice's turn the Bears are still phased out").toBe(true);
    game.advanceTo("upkeep", carol);
    expect([bears.phasedOut, bears.controller], "They phase in for Alice once Bob's turn would have come").toEqual([
      false,
      alice,
    ]);
  },
  { players: 3 },
);

export const oncePerTurn = scenario(({ game, alice, bob }) => {
  const teferi = alice.put("battlefield", "Teferi, Master of Time");

  alice.activate(teferi, { ability: 0 });
  game.resolveAll();
  expectIllegal(() => alice.activate(teferi, { ability: 0 }), "606.3", "Alice can't use Teferi twice on her turn");
  game.advanceTo("upkeep", bob);
  alice.activate(teferi, { ability: 0 });
  game.resolveAll();
  expectIllegal(
    () => alice.activate(teferi, { ability: 0 }),
    "606.3",
    "She uses him once on Bob's turn, and not twice",
  );
});

export const noPause = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const teferi = alice.put("battlefield", "Teferi, Master of Time");
  const forest = alice.put("hand", "Forest");
  const shock = alice.put("library", "Shock");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.activate(teferi, { ability: 0 });
  game.resolve();
  expect(
    [shock.zone, game.isLegal(() => alice.cast(shock, { targets: [bob] }))],
    "Alice has drawn Shock, but can't cast it before discarding",
  ).toEqual(["hand", false]);
  expect(
    game.isLegal(() => bob.cast(bolt, { targets: [alice] })),
    "Bob can't act either",
  ).toBe(false);
  alice.choose(forest);
  expect(alice.cards("hand"), "She discards as part of the same resolution").toEqual(["Shock"]);
});
