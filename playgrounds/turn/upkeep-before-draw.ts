import { expect, scenario } from "judgecall";

export const about = "Phyrexian Arena";

export default scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Phyrexian Arena");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(
    [game.step, alice.life, alice.cards("hand").length],
    "The Arena resolves while it is still the upkeep",
  ).toEqual(["upkeep", 19, 1]);

  game.advanceTo("draw");
  expect(alice.cards("hand").length, "Only then does Alice draw for the turn").toBe(2);
});
