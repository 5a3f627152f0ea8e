import { expect, scenario } from "judgecall";

export const about = "Panharmonicon";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Panharmonicon");
  alice.put("battlefield", "Panharmonicon");
  const visionary = alice.put("hand", "Elvish Visionary");

  alice.cast(visionary);
  game.resolveAll();
  expect(alice.cards("hand").length, "Alice draws three cards").toBe(3);
});
