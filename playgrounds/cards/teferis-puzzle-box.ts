import { expect, scenario } from "judgecall";

export const about = "Teferi's Puzzle Box";

export const twoBoxes = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Teferi's Puzzle Box");
  alice.put("battlefield", "Teferi's Puzzle Box");
  alice.setLibrary(["Shock", "Murder", "Clone", "Forest"]);

  game.advanceTo("draw", alice);
  game.chooseFreely();
  expect([alice.cards("hand"), game.stack.length], "Alice has drawn for the turn, and two triggers wait").toEqual([
    ["Shock"],
    2,
  ]);
  game.resolve();
  expect(alice.cards("hand"), "The first trades her Shock for Murder").toEqual(["Murder"]);
  game.resolve();
  expect(alice.cards("hand"), "The second trades that for Clone").toEqual(["Clone"]);
});
