import { expect, scenario } from "judgecall";

export const about = "The World Tree";

export const landsKeepEverything = scenario(({ alice }) => {
  alice.put("battlefield", "The World Tree");
  const forest = alice.put("battlefield", "Forest");
  const citadel = alice.put("battlefield", "Darksteel Citadel");
  alice.put("battlefield", "Wastes");
  alice.put("battlefield", "Wastes");
  alice.put("battlefield", "Wastes");

  expect(
    citadel.couldProduce(),
    "With six lands, the Citadel makes any color as well as its own colorless mana",
  ).toEqual(["W", "U", "B", "R", "G", "C"]);
  expect(citadel.has("indestructible"), "It is still indestructible").toBe(true);
  expect(
    [forest.is("Forest"), forest.is("Island"), citadel.is("Forest")],
    "The Forest is still a Forest, and neither land gains a type",
  ).toEqual([true, false, false]);
});
