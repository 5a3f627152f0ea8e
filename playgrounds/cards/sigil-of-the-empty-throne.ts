import { expect, scenario } from "judgecall";

export const about = "Sigil of the Empty Throne";

export const notItself = scenario(({ game, alice }) => {
  game.supplyMana();

  alice.cast(alice.put("hand", "Sigil of the Empty Throne"));
  game.resolveAll();
  expect(alice.cards("battlefield"), "The Sigil arrives alone").toEqual(["Sigil of the Empty Throne"]);
  alice.cast(alice.put("hand", "Glorious Anthem"));
  game.resolveAll();
  expect(alice.cards("battlefield"), "The next enchantment makes an Angel").toContain("Angel Token");
});
