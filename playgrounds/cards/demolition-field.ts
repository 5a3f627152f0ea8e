import { expect, scenario } from "judgecall";

export const about = "Demolition Field";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const field = alice.put("battlefield", "Demolition Field");
  const tower = bob.put("battlefield", "Reliquary Tower");
  const boomerang = bob.put("hand", "Boomerang");

  alice.activate(field, { ability: 1, targets: [tower] });
  bob.cast(boomerang, { targets: [tower] });
  game.resolveAll();
  expect(
    [game.question, alice.cards("battlefield"), bob.cards("battlefield")],
    "Bob returns the Tower to his hand, and neither player gets to search",
  ).toEqual([undefined, [], []]);
});

export const indestructible = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const field = alice.put("battlefield", "Demolition Field");
  const citadel = bob.put("battlefield", "Darksteel Citadel");
  const forest = bob.put("library", "Forest");

  alice.activate(field, { ability: 1, targets: [citadel] });
  game.resolve();
  bob.choose(forest);
  alice.choose(false);
  expect([citadel.zone, forest.zone], "Bob keeps the Citadel and gets a Forest").toEqual([
    "battlefield",
    "battlefield",
  ]);
});
