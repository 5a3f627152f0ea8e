import { expect, scenario } from "judgecall";

export const about = "Boggart Brute";

export default scenario(({ alice, bob }) => {
  const brute = alice.put("battlefield", "Boggart Brute");
  alice.put("battlefield", "Flight", { attachedTo: brute });
  const spider = bob.put("battlefield", "Giant Spider");
  const drake = bob.put("battlefield", "Wind Drake");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(brute);
  expect(bob.canBlock([spider, brute]), "The Spider can't block alone").toBe(false);
  expect(bob.canBlock([spider, brute], [bears, brute]), "The Bears can't be the second blocker").toBe(false);
  expect(bob.canBlock([spider, brute], [drake, brute]), "The Drake can").toBe(true);
});
