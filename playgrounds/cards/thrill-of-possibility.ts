import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Thrill of Possibility";

export const exactlyOne = scenario(({ game, alice }) => {
  game.supplyMana();
  const thrill = alice.put("hand", "Thrill of Possibility");
  expect(alice.canCast(thrill), "With no other card in hand, Alice can't cast it").toBe(false);

  const forest = alice.put("hand", "Forest");
  const island = alice.put("hand", "Island");
  alice.cast(thrill);
  expectIllegal(() => alice.choose([forest, island]), "601.2h", "She can't discard two cards");
  alice.choose(forest);
  game.resolveAll();
  expect(alice.cards("hand"), "She discards just the Forest and draws two").toEqual(["Island", "Wastes", "Wastes"]);
});
