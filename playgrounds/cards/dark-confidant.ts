import { expect, scenario } from "judgecall";

export const about = "Dark Confidant";

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Dark Confidant");
  const blaze = alice.put("library", "Blaze");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([blaze.zone, alice.life], "Blaze costs {X}{R}, so Alice loses 1").toEqual(["hand", 19]);
});
