import { expect, scenario } from "judgecall";

export const about = "Grand Abolisher";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grand Abolisher");
  const ring = bob.put("battlefield", "Sol Ring");
  const island = bob.put("battlefield", "Island");

  expect(bob.canActivate(ring), "Bob can't tap Sol Ring").toBe(false);
  expect(bob.canActivate(island), "He can tap his Island").toBe(true);
});
