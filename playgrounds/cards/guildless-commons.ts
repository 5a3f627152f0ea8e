import { expect, scenario } from "judgecall";

export const about = "Guildless Commons";

export const onlyLand = scenario(({ game, alice }) => {
  const commons = alice.put("hand", "Guildless Commons");

  alice.play(commons);
  game.resolveAll();
  expect([commons.zone, alice.canPlay(commons)], "The Commons comes back, and Alice's land play is spent").toEqual([
    "hand",
    false,
  ]);
});

export const byChoice = scenario(({ game, alice }) => {
  const forest = alice.put("battlefield", "Forest");
  const commons = alice.put("hand", "Guildless Commons");

  alice.play(commons);
  game.resolveAll();
  alice.choose(commons);
  expect([commons.zone, forest.zone], "Alice returns the Commons and keeps her Forest").toEqual([
    "hand",
    "battlefield",
  ]);
});
