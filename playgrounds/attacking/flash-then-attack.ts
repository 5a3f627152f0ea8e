import { expect, scenario } from "judgecall";

export const about = "Ambush Viper";

export default scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  game.supplyMana();
  const viper = alice.put("hand", "Ambush Viper");

  alice.cast(viper);
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  alice.attack(viper);
  game.advanceTo("postcombat main");
  expect(bob.life, "Cast in Bob's end step, the Viper attacks right afterwards").toBe(18);
});
