import { expect, scenario } from "judgecall";

export const about = "Goblin Anarchomancer";

export const bothColors = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Goblin Anarchomancer");
  const wurm = alice.put("hand", "Ruination Wurm");

  alice.cast(wurm);
  expect(wurm.manaSpent, "The six-mana Wurm costs five").toBe(5);
});
