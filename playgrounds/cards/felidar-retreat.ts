import { expect, scenario } from "judgecall";

export const about = "Felidar Retreat";

export const onlyThoseThere = scenario(({ game, alice }) => {
  alice.put("battlefield", "Felidar Retreat");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const tatterkite = alice.put("battlefield", "Tatterkite");

  alice.play(alice.put("hand", "Plains"));
  alice.choose(1);
  game.resolveAll();
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect([bears.counters("+1/+1"), bears.has("vigilance")], "The Bears get a counter and vigilance").toEqual([1, true]);
  expect(
    [tatterkite.counters("+1/+1"), tatterkite.has("vigilance")],
    "Tatterkite can't get a counter, but gains vigilance",
  ).toEqual([0, true]);
  expect([giant.counters("+1/+1"), giant.has("vigilance")], "The Giant, which comes later, gets neither").toEqual([
    0,
    false,
  ]);
});
