import { expect, scenario } from "judgecall";

export const about = "Seeds of Strength";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const strength = alice.put("hand", "Seeds of Strength");
  const symbiosis = alice.put("hand", "Symbiosis");

  expect(alice.canCast(symbiosis), "Symbiosis needs two different creatures").toBe(false);

  alice.cast(strength, { targets: [bears, bears, bears] });
  game.resolveAll();
  expect(bears.power, 'Seeds of Strength says "target" three times, so all three can be the Bears').toBe(5);
});
