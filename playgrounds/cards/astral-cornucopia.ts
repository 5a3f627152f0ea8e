import { expect, scenario } from "judgecall";

export const about = "Astral Cornucopia";

export const threeForEach = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("hand", "Astral Cornucopia");
  const second = alice.put("hand", "Astral Cornucopia");

  alice.cast(first, { x: 1 });
  game.resolveAll();
  expect([first.manaSpent, first.counters("charge")], "With X as 1, three mana buys one counter").toEqual([3, 1]);
  alice.cast(second, { x: 2 });
  game.resolveAll();
  expect([second.manaSpent, second.counters("charge")], "With X as 2, six mana buys two").toEqual([6, 2]);
});
