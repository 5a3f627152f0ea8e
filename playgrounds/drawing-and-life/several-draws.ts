import { expect, scenario } from "judgecall";

export const about = "Harmonize";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const harmonize = alice.put("hand", "Harmonize");
  bob.put("battlefield", "Underworld Dreams");

  alice.cast(harmonize);
  game.resolveAll();
  expect(alice.life, "Three cards make three triggers").toBe(17);
});
