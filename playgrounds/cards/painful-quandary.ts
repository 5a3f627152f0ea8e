import { expect, scenario } from "judgecall";

export const about = "Painful Quandary";

export const triggerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const quandary = bob.put("battlefield", "Painful Quandary");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  expect(
    game.stack.map((item) => item.source),
    "The trigger is on top of Divination",
  ).toEqual([quandary, divination]);
  game.resolveAll();
  expect(
    [alice.life, alice.cards("hand").length],
    "Alice has nothing to discard yet, so she loses 5 and then draws",
  ).toEqual([15, 2]);
});
