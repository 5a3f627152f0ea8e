import { expect, scenario } from "judgecall";

export const about = "Magus of the Moon";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Humility");
  const gate = alice.put("battlefield", "Simic Guildgate");
  const magusOfTheMoon = alice.put("hand", "Magus of the Moon");

  alice.cast(magusOfTheMoon);
  game.resolveAll();
  expect(gate.is("Mountain"), "A Magus that arrives after Humility makes Mountains too").toBe(true);
});
