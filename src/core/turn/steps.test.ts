import { expect, test } from "../testing/kit.ts";

test("Brine Elemental's skips add up", ({ game, alice, bob }) => {
  game.supplyMana();
  const elemental = alice.put("battlefield", "Brine Elemental", { faceDown: true });
  const otherElemental = alice.put("battlefield", "Brine Elemental", { faceDown: true });
  const forest = bob.put("battlefield", "Forest", { tapped: true });
  alice.turnFaceUp(elemental);
  game.resolveAll();
  alice.turnFaceUp(otherElemental);
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  game.resolveAll();
  expect(forest.tapped).toBe(true);
  game.advanceTo("upkeep", bob);
  game.resolveAll();
  expect(forest.tapped).toBe(false);
});
