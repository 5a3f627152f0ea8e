import { expect, scenario } from "judgecall";

export const about = "Ambush Viper";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const viper = bob.put("hand", "Ambush Viper");

  alice.attack(giant);
  bob.cast(viper);
  game.resolveAll();
  bob.block([viper, giant]);
  game.advanceTo("postcombat main");
  expect([giant.zone, bob.life], "The Viper blocks moments after it arrives").toEqual(["graveyard", 20]);
});
