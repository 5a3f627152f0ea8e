import { expect, scenario } from "judgecall";

export const about = "Chain Reaction";

export const countedOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");

  alice.cast(alice.put("hand", "Chain Reaction"));
  alice.cast(alice.put("hand", "Raise the Alarm"));
  game.resolveAll();
  expect(wurm.damage, "Two Soldiers arrive in response, so the Wurm takes 3 damage").toBe(3);
});
