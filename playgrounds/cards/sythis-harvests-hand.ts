import { expect, scenario } from "judgecall";

export const about = "Sythis, Harvest's Hand";

export const notItself = scenario(({ game, alice }) => {
  game.supplyMana();

  alice.cast(alice.put("hand", "Sythis, Harvest's Hand"));
  game.resolveAll();
  expect([alice.life, alice.cards("hand").length], "Alice gets nothing for casting Sythis").toEqual([20, 0]);
  alice.cast(alice.put("hand", "Glorious Anthem"));
  game.resolveAll();
  expect([alice.life, alice.cards("hand").length], "Her next enchantment gains 1 life and draws a card").toEqual([
    21, 1,
  ]);
});
