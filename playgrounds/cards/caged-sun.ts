import { expect, scenario } from "judgecall";

export const about = "Caged Sun";

export const noStack = scenario(({ game, alice }) => {
  alice.put("battlefield", "Caged Sun");
  alice.choose("G");
  const forest = alice.put("battlefield", "Forest");

  alice.activate(forest);
  expect(
    [alice.manaPool, game.stack.length],
    "Tapping a Forest gives two green mana at once, with nothing to respond to",
  ).toEqual(["{G}{G}", 0]);
});
