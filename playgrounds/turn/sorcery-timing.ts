import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Ambush Viper";

export default scenario(({ game, bob }) => {
  game.supplyMana();
  const divination = bob.put("hand", "Divination");
  const viper = bob.put("hand", "Ambush Viper");

  expectIllegal(() => bob.cast(divination), "307.1", "Bob can't cast a sorcery on Alice's turn");

  bob.cast(viper);
  game.resolveAll();
  expect(viper.zone, "He can cast a creature with flash").toBe("battlefield");
});
