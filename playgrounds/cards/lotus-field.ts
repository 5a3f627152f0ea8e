import { expect, scenario } from "judgecall";

export const about = "Lotus Field";

export const tooFewLands = scenario(({ game, alice }) => {
  const forest = alice.put("battlefield", "Forest");
  const field = alice.put("hand", "Lotus Field");

  alice.play(field);
  game.resolveAll();
  expect([forest.zone, field.zone], "Alice loses her only Forest and the Field too").toEqual([
    "graveyard",
    "graveyard",
  ]);
});
