import { expect, scenario } from "judgecall";

export const about = ["Exotic Orchard", "Deep Water"];

export default scenario(({ game, alice, bob }) => {
  const orchard = alice.put("battlefield", "Exotic Orchard");
  const water = bob.put("battlefield", "Deep Water");
  bob.put("battlefield", "Forest");

  bob.addMana("{U}");
  bob.activate(water);
  game.resolve();
  expect(orchard.couldProduce(), "Under Deep Water, Bob's Forest gives the Orchard blue and not green").toEqual(["U"]);

  bob.put("battlefield", "Pulse of Llanowar");
  expect(orchard.couldProduce(), "The Pulse could apply last, so the Orchard gets every color").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
});
