import { expect, scenario } from "judgecall";

export const about = ["Forsaken Monument", "Ritual of Subdual"];

export default scenario(({ alice, bob }) => {
  alice.put("battlefield", "Forsaken Monument");
  const forest = alice.put("battlefield", "Forest");
  bob.put("battlefield", "Ritual of Subdual");

  alice.activate(forest);
  expect(alice.manaPool, "The Forest's mana turns colorless, so the Monument triggers").toBe("{C}{C}");
});
