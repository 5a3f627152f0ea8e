import { expect, scenario } from "judgecall";

export const about = "Severed Legion";

export default scenario(({ alice, bob }) => {
  const legion = alice.put("battlefield", "Severed Legion");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const ornithopter = bob.put("battlefield", "Ornithopter");

  alice.attack(legion);
  expect(
    [bob.canBlock([bears, legion]), bob.canBlock([ornithopter, legion])],
    "Only the artifact creature can block",
  ).toEqual([false, true]);
});
