import { expect, scenario } from "judgecall";

export const about = "Simic Growth Chamber";

export const returnsItself = scenario(({ game, alice }) => {
  const chamber = alice.put("hand", "Simic Growth Chamber");

  alice.play(chamber);
  game.resolveAll();
  expect(chamber.zone, "With no other land, Alice has to return the Chamber").toBe("hand");
});
