import { expect, scenario } from "judgecall";

export const about = "Nature's Lore";

export const anyForest = scenario(({ game, alice }) => {
  game.supplyMana();
  const [taiga, forest] = alice.setLibrary(["Taiga", "Forest", "Island"]);
  const lore = alice.put("hand", "Nature's Lore");

  alice.cast(lore);
  game.resolve();
  expect(game.question?.options, "Alice may take either Taiga or the basic Forest").toEqual([taiga, forest]);
  alice.choose(taiga);
  expect(taiga.zone, "Taiga enters the battlefield").toBe("battlefield");
});
