import { expect, scenario } from "judgecall";

export const about = "Ambush Viper";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const viper = alice.put("hand", "Ambush Viper");

  game.advanceTo("beginning of combat");
  alice.cast(viper);
  game.resolveAll();
  expect([viper.zone, alice.canAttack(viper)], "The Viper is cast during combat, but can't attack").toEqual([
    "battlefield",
    false,
  ]);
});
