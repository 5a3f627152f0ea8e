import { expect, scenario } from "judgecall";

export const about = "Panharmonicon";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Panharmonicon");
  alice.put("battlefield", "Panharmonicon");
  const elvishVisionary = alice.put("hand", "Elvish Visionary");

  alice.cast(elvishVisionary);
  game.resolveAll();
  expect(alice.cards("hand").length, "The Visionary draws three cards, not four").toBe(3);
});
