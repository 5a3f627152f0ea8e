import { expect, scenario } from "judgecall";

export const about = "Steel Overseer";

export const itselfToo = scenario(({ game, alice }) => {
  const overseer = alice.put("battlefield", "Steel Overseer");
  const thopter = alice.put("battlefield", "Ornithopter");

  alice.activate(overseer);
  game.resolveAll();
  expect(
    [thopter.counters("+1/+1"), overseer.counters("+1/+1")],
    "Both the Thopter and the Overseer get a counter",
  ).toEqual([1, 1]);
});
