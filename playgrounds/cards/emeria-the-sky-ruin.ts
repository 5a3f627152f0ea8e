import { expect, scenario } from "judgecall";

export const about = "Emeria, the Sky Ruin";

export const checkedTwice = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Emeria, the Sky Ruin");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const plains = alice.put("battlefield", "Plains");
  for (let more = 0; more < 5; more++) plains.duplicate();

  game.advanceTo("upkeep", alice);
  expect(game.stack, "With six Plains, Emeria doesn't trigger").toHaveLength(0);
  plains.duplicate();
  game.advanceTo("upkeep", alice);
  expect(game.stack, "With seven, it does").toHaveLength(1);
  plains.destroy();
  game.resolve();
  expect([game.question, bears.zone], "One is destroyed in response, and the Bears stay dead").toEqual([
    undefined,
    "graveyard",
  ]);
});
