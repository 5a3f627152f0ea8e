import { expect, scenario } from "judgecall";

export const about = "Hellrider";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hellrider = alice.put("battlefield", "Hellrider");
  const fog = bob.put("hand", "Fog");

  bob.cast(fog);
  game.resolveAll();
  alice.attack(hellrider);
  game.advanceTo("postcombat main");
  expect(bob.life, "Fog stops the 4 combat damage, but not the 1 from the trigger").toBe(19);
});
