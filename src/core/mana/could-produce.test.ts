import { expect, test } from "../testing/kit.ts";

test("Fellwar Stone facing basic lands under Hall of Gemstone makes only the chosen color", ({ game, alice, bob }) => {
  bob.put("battlefield", "Forest");
  bob.put("battlefield", "Island");
  alice.put("battlefield", "Hall of Gemstone");
  const stone = alice.put("battlefield", "Fellwar Stone");
  game.advanceTo("upkeep", bob);
  game.resolve();
  bob.choose("R");
  alice.activate(stone);
  expect(alice.manaPool).toBe("{R}");
});

test("Reflecting Pool has six types with Cascading Cataracts, and five with Mana Confluence", ({ alice, bob }) => {
  alice.put("battlefield", "Cascading Cataracts");
  bob.put("battlefield", "Mana Confluence");
  expect(alice.put("battlefield", "Reflecting Pool").couldProduce()).toEqual(["W", "U", "B", "R", "G", "C"]);
  expect(bob.put("battlefield", "Reflecting Pool").couldProduce()).toEqual(["W", "U", "B", "R", "G"]);
});
