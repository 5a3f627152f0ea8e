import { expect, scenario } from "judgecall";

export const about = ["Reflecting Pool", "Mana Confluence"];

export default scenario(({ game, alice }) => {
  const pool = alice.put("battlefield", "Reflecting Pool");
  alice.put("battlefield", "Mana Confluence");

  alice.activate(pool);
  expect(game.question?.options, "Beside the Confluence, the Pool offers just the five colors").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
  alice.choose("B");
  expect(alice.life, "Alice pays no life").toBe(20);
});
