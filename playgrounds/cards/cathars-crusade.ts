import { expect, scenario } from "judgecall";

export const about = "Cathars' Crusade";

export const newcomerToo = scenario(({ game, alice }) => {
  alice.put("battlefield", "Cathars' Crusade");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolve();
  expect(bears.counters("+1/+1"), "The Bears get a counter for their own arrival").toBe(1);
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  giant.destroy();
  game.resolve();
  expect(
    [giant.counters("+1/+1"), bears.counters("+1/+1")],
    "The Giant dies in response and gets none, though the Bears get another",
  ).toEqual([0, 2]);
});
