import { expect, scenario } from "judgecall";

export const about = "Chrome Mox";

export default scenario(({ game, alice }) => {
  const mox = alice.put("hand", "Chrome Mox");
  alice.put("hand", "Lightning Bolt");

  alice.cast(mox);
  game.resolve();
  game.resolve();
  alice.choose(false);
  alice.activate(mox);
  expect(alice.manaPool, "With nothing exiled, the Mox adds no mana").toBe("");
});
