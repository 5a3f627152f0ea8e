import { expect, scenario } from "judgecall";

export const about = "Damping Sphere";

export default scenario(({ alice, bob }) => {
  const chamber = alice.put("battlefield", "Simic Growth Chamber");
  const forest = alice.put("battlefield", "Forest");
  alice.put("battlefield", "Wild Growth", { attachedTo: forest });
  const ring = alice.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Damping Sphere");

  alice.activate(chamber);
  expect(alice.manaPool, "The Chamber's two mana become one colorless").toBe("{C}");
  alice.activate(forest);
  expect(alice.manaPool, "A Forest with Wild Growth still gives two green").toBe("{G}{G}{C}");
  alice.activate(ring);
  expect(alice.manaPool, "Sol Ring isn't a land, and still gives two").toBe("{G}{G}{C}{C}{C}");
});
