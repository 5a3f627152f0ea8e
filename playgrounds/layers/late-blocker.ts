import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Cosmotronic Wave";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const cosmotronicWave = alice.put("hand", "Cosmotronic Wave");
  const viper = bob.put("hand", "Ambush Viper");

  alice.cast(cosmotronicWave);
  game.resolveAll();
  alice.attack(bears);
  bob.cast(viper);
  game.resolveAll();
  expect([viper.zone, viper.damage], "The Viper missed the damage").toEqual(["battlefield", 0]);
  expectIllegal(() => bob.block([viper, bears]), "509.1b", "The Viper can't block, though it arrived later");
});
