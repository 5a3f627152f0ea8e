import { expect, scenario } from "judgecall";

export const about = "Rampant Growth";

export const notALandPlay = scenario(({ game, alice }) => {
  game.supplyMana();
  const [forest] = alice.setLibrary(["Forest", "Swamp"]);
  const growth = alice.put("hand", "Rampant Growth");
  const island = alice.put("hand", "Island");

  alice.cast(growth);
  game.resolve();
  alice.choose(forest);
  alice.play(island);
  expect(alice.cards("battlefield"), "Alice fetches a Forest and still plays her Island").toEqual(["Forest", "Island"]);
});
