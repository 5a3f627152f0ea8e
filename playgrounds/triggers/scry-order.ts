import { expect, scenario } from "judgecall";

export const about = "Serum Visions";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const visions = alice.put("hand", "Serum Visions");
  const preordain = alice.put("hand", "Preordain");
  const swamp = alice.put("library", "Swamp");
  const plains = alice.put("library", "Plains");
  const island = alice.put("library", "Island");
  const forest = alice.put("library", "Forest");

  alice.cast(visions);
  game.resolve();
  expect(forest.zone, "Serum Visions has already drawn when Alice scries").toBe("hand");

  alice.choose([island]);
  alice.cast(preordain);
  game.resolve();
  alice.choose([plains]);
  expect([plains.zone, swamp.zone], "Preordain scries first, so she draws the card that she kept").toEqual([
    "library",
    "hand",
  ]);
});
