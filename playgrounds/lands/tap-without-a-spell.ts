import { expect, scenario } from "judgecall";

export const about = "Stone Rain";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rain = alice.put("hand", "Stone Rain");
  const forest = bob.put("battlefield", "Forest");

  alice.cast(rain, { targets: [forest] });
  bob.activate(forest);
  game.resolveAll();
  expect([forest.zone, bob.manaPool], "The Forest is gone, and Bob has its mana").toEqual(["graveyard", "{G}"]);
});
