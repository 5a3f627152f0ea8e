import { expect, scenario } from "judgecall";

export const about = "Fog";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nighthawk = alice.put("battlefield", "Vampire Nighthawk");
  const fog = bob.put("hand", "Fog");

  alice.attack(nighthawk);
  bob.cast(fog);
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect([alice.life, bob.life], "No damage is dealt, and no life is gained").toEqual([20, 20]);
});
