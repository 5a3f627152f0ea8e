import { expect, scenario } from "judgecall";

export const about = "Kami of the Crescent Moon";

export const afterTheUsualDraw = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Kami of the Crescent Moon");

  game.advanceTo("draw", bob);
  expect(
    [bob.cards("hand").length, game.stack.length],
    "Bob has drawn for the turn when the trigger goes on the stack",
  ).toEqual([1, 1]);
  game.resolveAll();
  expect(bob.cards("hand"), "Then he draws the second card").toHaveLength(2);
});
