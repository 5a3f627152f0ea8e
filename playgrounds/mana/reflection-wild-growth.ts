import { expect, scenario } from "judgecall";

export const about = ["Mana Reflection", "Nyxbloom Ancient", "Wild Growth"];

export default scenario(({ alice, bob }) => {
  const island = alice.put("battlefield", "Island");
  alice.put("battlefield", "Wild Growth", { attachedTo: island });
  alice.put("battlefield", "Mana Reflection");
  const swamp = bob.put("battlefield", "Swamp");
  bob.put("battlefield", "Wild Growth", { attachedTo: swamp });
  bob.put("battlefield", "Nyxbloom Ancient");

  alice.activate(island);
  expect(alice.manaPool, "The Reflection doubles the land's mana but not the trigger's").toBe("{U}{U}{G}");
  bob.activate(swamp);
  expect(bob.manaPool, "The Ancient triples the land's mana but not the trigger's").toBe("{B}{B}{B}{G}");
});
