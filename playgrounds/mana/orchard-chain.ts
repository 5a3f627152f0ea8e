import { expect, scenario } from "judgecall";

export const about = ["Exotic Orchard", "Reflecting Pool"];

export default scenario(({ alice, bob }) => {
  alice.put("battlefield", "Forest");
  const orchard = alice.put("battlefield", "Exotic Orchard");
  const bobsOrchard = bob.put("battlefield", "Exotic Orchard");
  const pool = bob.put("battlefield", "Reflecting Pool");

  alice.activate(orchard);
  expect(alice.manaPool, "Alice's Orchard makes {G} by way of Bob's lands").toBe("{G}");
  bob.activate(bobsOrchard);
  expect(bob.manaPool, "Bob's Orchard makes {G} because of the Forest").toBe("{G}");
  bob.activate(pool);
  expect(bob.manaPool, "Bob's Pool makes {G} because of his Orchard").toBe("{G}{G}");
});
