import { expect, scenario } from "judgecall";

export const about = "The Cruelty of Gix";

export const readAhead = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const saga = alice.put("hand", "The Cruelty of Gix");
  const disenchant = bob.put("hand", "Disenchant");

  alice.cast(saga);
  game.resolve();
  expect(
    [0, 1, 3, 4].map((chapter) => game.isLegal(() => alice.choose(chapter))),
    "Alice may choose from 1 to 3, but not 0 or 4",
  ).toEqual([false, true, true, false]);
  expect(bob.canCast(disenchant), "Bob can't act while she chooses").toBe(false);
  alice.choose(2);
  expect(
    [saga.counters("lore"), game.stack.length],
    "It enters with two lore counters, and only the chapter ability uses the stack",
  ).toEqual([2, 1]);
});
