import { expect, scenario } from "judgecall";

export const about = "Goblin Matron";

export const onlyTheSubtype = scenario(({ game, alice }) => {
  const [party, piker, tarfire] = alice.setLibrary(["Goblin War Party", "Goblin Piker", "Tarfire"]);

  alice.put("battlefield", "Goblin Matron", { asEffect: true });
  game.resolve();
  alice.choose(true);
  expect(game.question?.options, "Alice may find the Piker or Tarfire, which both have the type").toEqual([
    piker,
    tarfire,
  ]);
  expect(
    game.isLegal(() => alice.choose(party)),
    "She can't find Goblin War Party, which only makes Goblins",
  ).toBe(false);
  alice.choose(piker);
});
