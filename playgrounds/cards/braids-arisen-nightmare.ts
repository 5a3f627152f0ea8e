import { expect, scenario } from "judgecall";

export const about = "Braids, Arisen Nightmare";

export const anySharedType = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Braids, Arisen Nightmare");
  const thopter = alice.put("battlefield", "Ornithopter");
  const ring = bob.put("battlefield", "Sol Ring");
  const bears = carol.put("battlefield", "Grizzly Bears");

  game.advanceTo("end");
  game.resolve();
  alice.choose(thopter);
  bob.choose(true);
  carol.choose(true);
  expect([ring.zone, bears.zone], "For an artifact creature, Bob gives up an artifact and Carol a creature").toEqual([
    "graveyard",
    "graveyard",
  ]);
  expect([bob.life, carol.life, alice.cards("hand")], "Neither loses life, and Alice draws nothing").toEqual([
    20,
    20,
    [],
  ]);
});
