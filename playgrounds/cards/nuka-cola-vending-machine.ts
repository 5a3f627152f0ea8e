import { expect, scenario } from "judgecall";

export const about = "Nuka-Cola Vending Machine";

export const foodCards = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Nuka-Cola Vending Machine");
  const trail = alice.put("battlefield", "Candy Trail");

  alice.activate(trail);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Sacrificing Candy Trail makes a Treasure").toContain("Treasure Token");
});

export const anyReason = scenario(({ game, alice }) => {
  alice.put("battlefield", "Nuka-Cola Vending Machine");
  const atog = alice.put("battlefield", "Atog");
  const food = alice.put("battlefield", "Food");

  alice.activate(atog);
  alice.choose(food);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Feeding a Food to Atog makes a Treasure").toContain("Treasure Token");
});
