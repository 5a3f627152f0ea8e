import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Serra Angel";

export default scenario(({ alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = alice.put("battlefield", "Serra Angel");
  const drake = bob.put("battlefield", "Wind Drake");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(bears, angel);
  expect(bob.canBlock([drake, bears]), "The Drake can block the Bears").toBe(true);
  expectIllegal(() => bob.block([giant, angel]), "702.9b", "The Giant can't block the Angel");
});
