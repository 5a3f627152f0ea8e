import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Exploration";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const forest = alice.put("hand", "Forest");
  const island = alice.put("hand", "Island");
  const exploration = alice.put("hand", "Exploration");

  alice.play(forest);
  expectIllegal(() => alice.play(island), "305.2b", "Alice can't play a second land");

  alice.cast(exploration);
  game.resolveAll();
  alice.play(island);
  expect(island.zone, "With Exploration she can").toBe("battlefield");
});
