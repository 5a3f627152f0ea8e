import { expect, scenario } from "judgecall";

export const about = "Tribute Mage";

export const xIsZero = scenario(({ game, alice }) => {
  const drifter = alice.put("library", "Dune Drifter");

  expect(drifter.manaValue, "Dune Drifter costs X and two colored mana, so its mana value there is 2").toBe(2);
  alice.put("battlefield", "Tribute Mage", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, drifter);
  expect(drifter.zone, "The Mage finds it").toBe("hand");
});
