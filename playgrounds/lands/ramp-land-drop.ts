import { expect, scenario } from "judgecall";

export const about = "Rampant Growth";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const growth = alice.put("hand", "Rampant Growth");
  const island = alice.put("hand", "Island");
  const forest = alice.put("library", "Forest");

  alice.cast(growth);
  game.resolveAll();
  alice.choose(forest);
  alice.play(island);
  expect([forest.zone, island.zone], "Alice gets the Forest and still plays her Island").toEqual([
    "battlefield",
    "battlefield",
  ]);
});
