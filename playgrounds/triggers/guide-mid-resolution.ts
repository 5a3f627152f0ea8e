import { expect, scenario } from "judgecall";

export const about = "Wheel of Fortune";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const wheel = alice.put("hand", "Wheel of Fortune");
  alice.put("hand", "Forest");
  const maro = alice.put("battlefield", "Maro");

  alice.cast(wheel);
  game.resolveAll();
  expect(maro.toughness, "Maro survives the moment when Alice has no hand, and is now 7/7").toBe(7);
});
