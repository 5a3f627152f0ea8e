import { expect, scenario } from "judgecall";

export const about = ["Mana Reflection", "Nyxbloom Ancient"];

export default scenario(({ alice }) => {
  const forest = alice.put("battlefield", "Forest");
  alice.put("battlefield", "Mana Reflection");
  alice.put("battlefield", "Nyxbloom Ancient");

  alice.activate(forest);
  expect(alice.manaPool, "The Forest makes six green mana").toBe("{G}{G}{G}{G}{G}{G}");
});
