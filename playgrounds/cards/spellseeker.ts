import { expect, scenario } from "judgecall";

export const about = "Spellseeker";

export const xIsZero = scenario(({ game, alice }) => {
  const blaze = alice.put("library", "Blaze");

  expect(blaze.manaValue, "In the library, Blaze has mana value 1").toBe(1);
  alice.put("battlefield", "Spellseeker", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, blaze);
  expect(blaze.zone, "Spellseeker finds it").toBe("hand");
});
