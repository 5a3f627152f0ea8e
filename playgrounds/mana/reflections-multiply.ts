import { expect, scenario } from "judgecall";

export const about = ["Mana Reflection", "Nyxbloom Ancient"];

export default scenario(({ game, alice, bob }) => {
  const first = alice.put("battlefield", "Forest");
  const second = alice.put("battlefield", "Island");
  alice.put("battlefield", "Mana Reflection");
  alice.put("battlefield", "Mana Reflection");
  const swamp = bob.put("battlefield", "Swamp");
  bob.put("battlefield", "Nyxbloom Ancient");
  bob.put("battlefield", "Nyxbloom Ancient");

  alice.activate(first);
  expect(alice.manaPool, "Two Reflections make four").toBe("{G}".repeat(4));
  bob.activate(swamp);
  expect(bob.manaPool, "Two Ancients make nine").toBe("{B}".repeat(9));

  game.advanceTo("end");
  alice.put("battlefield", "Mana Reflection");
  alice.activate(second);
  expect(alice.manaPool, "Three Reflections make eight").toBe("{U}".repeat(8));
});
