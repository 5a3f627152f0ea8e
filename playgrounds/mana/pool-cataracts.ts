import { expect, scenario } from "judgecall";

export const about = ["Reflecting Pool", "Cascading Cataracts"];

export default scenario(({ game, alice }) => {
  const pool = alice.put("battlefield", "Reflecting Pool");
  alice.put("battlefield", "Cascading Cataracts");

  alice.activate(pool);
  expect(game.question?.options, "Beside the Cataracts, the Pool offers all six types").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
    "C",
  ]);
  alice.choose("C");
  expect(alice.manaPool, "Colorless is a type, so the Pool makes it").toBe("{C}");
});
