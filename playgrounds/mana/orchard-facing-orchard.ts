import { expect, scenario } from "judgecall";

export const about = "Exotic Orchard";

export default scenario(({ alice, bob }) => {
  const orchard = alice.put("battlefield", "Exotic Orchard");
  expect(orchard.couldProduce(), "While Bob has no lands, the Orchard could produce nothing").toEqual([]);

  const bobsOrchard = bob.put("battlefield", "Exotic Orchard");
  expect(bobsOrchard.couldProduce(), "Two Orchards alone could produce nothing").toEqual([]);

  const pool = bob.put("battlefield", "Reflecting Pool");
  alice.activate(orchard);
  expect(alice.manaPool, "Alice's Orchard taps for no mana").toBe("");
  bob.activate(bobsOrchard);
  bob.activate(pool);
  expect(bob.manaPool, "So do Bob's Orchard and Pool").toBe("");
});
