import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Oracle of Mul Daya";

export const twoOracles = scenario(({ game, alice }) => {
  alice.put("battlefield", "Oracle of Mul Daya");
  alice.put("battlefield", "Oracle of Mul Daya");

  alice.play(alice.put("hand", "Plains"));
  alice.play(alice.put("hand", "Island"));
  alice.play(alice.put("hand", "Swamp"));
  expect(
    [game.landsPlayed, alice.canPlay(alice.put("hand", "Forest"))],
    "Alice plays three lands, but can't play a fourth",
  ).toEqual([3, false]);
});

export const nextLandToo = scenario(({ alice }) => {
  alice.put("battlefield", "Oracle of Mul Daya");
  const [forest, island] = alice.setLibrary(["Forest", "Island", "Shock"]);

  alice.play(forest);
  alice.play(island);
  expect(
    [forest.zone, island.zone],
    "Alice plays the Forest from the top, and then the Island that was under it",
  ).toEqual(["battlefield", "battlefield"]);
});

export const normalTiming = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Oracle of Mul Daya");
  const [plains, forest, island] = alice.setLibrary(["Plains", "Forest", "Island"]);
  const shock = alice.put("hand", "Shock");

  expect(alice.canPlay(plains), "Alice can't play the top land in Bob's turn").toBe(false);
  game.advanceTo("draw", alice);
  expect(alice.canPlay(forest), "She can't in her draw step").toBe(false);
  game.advanceTo("precombat main");
  alice.cast(shock, { targets: [bob] });
  expect(alice.canPlay(forest), "She can't while a spell is on the stack").toBe(false);
  game.resolve();
  alice.play(forest);
  alice.play(plains);
  expectIllegal(
    () => alice.play(island),
    "305.2b",
    "One land from the top and one from her hand use up both her land plays",
  );
});
