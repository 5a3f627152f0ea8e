import { expect, scenario } from "judgecall";

export const about = "Hardened Scales";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Hardened Scales");
  const ballista = alice.put("hand", "Walking Ballista");

  alice.cast(ballista, { x: 1 });
  game.resolveAll();
  expect(ballista.counters("+1/+1"), "The Ballista enters with two counters").toBe(2);
});
