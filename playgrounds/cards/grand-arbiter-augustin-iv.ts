import { expect, scenario } from "judgecall";

export const about = "Grand Arbiter Augustin IV";

export const bothColors = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grand Arbiter Augustin IV");
  const cloudblazer = alice.put("hand", "Cloudblazer");

  alice.cast(cloudblazer);
  expect(cloudblazer.manaSpent, "The five-mana Cloudblazer costs three").toBe(3);
});

export const genericOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grand Arbiter Augustin IV");
  const geist = alice.put("hand", "Geist of Saint Traft");

  alice.cast(geist);
  expect(geist.manaSpent, "The Geist has only one generic mana to lose, so it costs two").toBe(2);
});
