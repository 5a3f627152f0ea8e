import { expect, scenario } from "judgecall";

export const about = "Hellrider";

export default scenario(({ game, alice, bob }) => {
  const hellrider = alice.put("battlefield", "Hellrider");
  bob.put("battlefield", "Wall of Stone");

  alice.attack(hellrider);
  game.resolveAll();
  expect([game.step, bob.life], "Bob takes 1 before he can block").toEqual(["declare attackers", 19]);
});
