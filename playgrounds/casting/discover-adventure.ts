import { defineCard, expect, scenario } from "judgecall";

export const about = "Daring Discovery";

export default scenario(({ game, alice }) => {
  defineCard({ name: "Great Discovery", manaCost: "{7}", typeLine: "Sorcery", text: "Discover 7." });
  game.supplyMana();
  const giant = alice.put("library", "Galvanic Giant");
  const discovery = alice.put("hand", "Daring Discovery");

  alice.cast(discovery, { targets: [] });
  game.resolve();
  alice.choose(true);
  expect([giant.zone, giant.name], "Discover 4 casts the Giant, with no offer of Storm Reading").toEqual([
    "stack",
    "Galvanic Giant",
  ]);

  game.resolveAll();
  alice.put("library", "Galvanic Giant");
  const big = alice.put("hand", "Great Discovery");

  alice.cast(big);
  game.resolve();
  alice.choose(true);
  expect(game.question?.options, "With an invented discover 7, Alice may cast either").toEqual([
    "Galvanic Giant",
    "Storm Reading",
  ]);

  alice.choose("Storm Reading");
});
