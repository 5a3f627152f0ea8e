import { expect, scenario } from "judgecall";

export const about = "Hall of Gemstone";

export default scenario(({ game, bob }) => {
  bob.put("battlefield", "Hall of Gemstone");
  const forest = bob.put("battlefield", "Forest");
  const wastes = bob.put("battlefield", "Wastes");
  const cradle = bob.put("battlefield", "Gaea's Cradle");

  game.advanceTo("upkeep", bob);
  game.resolve();
  bob.choose("red");
  bob.activate(cradle);
  expect(bob.manaPool, "A Cradle with no creatures still makes nothing").toBe("");
  bob.activate(forest);
  expect(bob.manaPool, "The Forest makes red").toBe("{R}");
  bob.activate(wastes);
  expect(bob.manaPool, "Wastes still makes colorless").toBe("{R}{C}");
});
