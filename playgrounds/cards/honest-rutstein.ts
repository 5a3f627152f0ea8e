import { expect, scenario } from "judgecall";

export const about = "Honest Rutstein";

export const onlyGeneric = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Honest Rutstein");
  const bears = alice.put("hand", "Grizzly Bears");
  const elves = alice.put("hand", "Llanowar Elves");

  alice.cast(bears);
  expect([bears.manaSpent, bears.manaValue], "The Bears cost one mana, and still have mana value 2").toEqual([1, 2]);
  game.resolveAll();
  alice.cast(elves);
  expect(elves.manaSpent, "The Elves still cost their one green mana").toBe(1);
});
