import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Boggart Brute";

export default scenario(({ alice, bob }) => {
  const brute = alice.put("battlefield", "Boggart Brute");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(brute);
  expectIllegal(() => bob.block([giant, brute]), "702.111b", "The Giant can't block alone");
  expect(bob.canBlock([giant, brute], [bears, brute]), "Two creatures can").toBe(true);
});
