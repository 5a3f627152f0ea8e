import { expect, scenario } from "judgecall";

export const about = "Steady Progress";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace Beleren");
  const progress = alice.put("hand", "Steady Progress");

  bob.poison = 1;
  alice.cast(progress);
  game.resolveAll();
  alice.choose([jace, bob]);
  expect([jace.counters("loyalty"), bob.poison], "Jace gains loyalty, and Bob gains poison").toEqual([4, 2]);
});
