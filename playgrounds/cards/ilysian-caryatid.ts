import { expect, scenario } from "judgecall";

export const about = "Ilysian Caryatid";

export const noStack = scenario(({ game, alice }) => {
  const caryatid = alice.put("battlefield", "Ilysian Caryatid");
  alice.put("battlefield", "Serra Angel");

  alice.activate(caryatid);
  alice.choose("G");
  expect(
    [alice.manaPool, game.stack.length],
    "Alice has two mana at once, with no chance for Bob to kill the Angel first",
  ).toEqual(["{G}{G}", 0]);
});
