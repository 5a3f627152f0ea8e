import { expect, scenario } from "judgecall";

export const about = "Mana Crypt";

export const noWindow = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Mana Crypt");
  game.fixFlips("lose");

  game.advanceTo("upkeep", alice);
  expect([game.stack.length, alice.life], "The trigger waits on the stack before any flip").toEqual([1, 20]);
  game.resolve();
  expect(
    [game.stack.length, alice.life],
    "By the time anyone can act again, the lost flip has dealt its damage",
  ).toEqual([0, 17]);
});
