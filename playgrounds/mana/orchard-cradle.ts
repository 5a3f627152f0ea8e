import { expect, scenario } from "judgecall";

export const about = ["Exotic Orchard", "Gaea's Cradle"];

export default scenario(({ alice, bob }) => {
  const orchard = alice.put("battlefield", "Exotic Orchard");
  bob.put("battlefield", "Gaea's Cradle");
  expect(orchard.couldProduce(), "Facing a Cradle with no creatures, the Orchard could produce nothing").toEqual([]);

  bob.put("battlefield", "Grizzly Bears");
  alice.activate(orchard);
  expect(alice.manaPool, "Once Bob has a creature, it makes {G}").toBe("{G}");
});
