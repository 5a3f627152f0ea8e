import { expect, scenario } from "judgecall";

export const about = "Chromatic Lantern";

export const landsKeepEverything = scenario(({ alice }) => {
  alice.put("battlefield", "Chromatic Lantern");
  const tomb = alice.put("battlefield", "Ancient Tomb");
  const forest = alice.put("battlefield", "Forest");

  alice.activate(tomb, { ability: 0 });
  expect(alice.manaPool, "Ancient Tomb still makes its two colorless mana").toBe("{C}{C}");
  alice.activate(forest, { ability: 1 });
  alice.choose("U");
  expect(alice.manaPool, "The Forest can make blue").toBe("{U}{C}{C}");
  expect([forest.is("Forest"), forest.is("Island")], "It is still a Forest, and hasn't become an Island").toEqual([
    true,
    false,
  ]);
});
