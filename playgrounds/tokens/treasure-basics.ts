import { expect, scenario } from "judgecall";

export const about = "Strike It Rich";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rich = alice.put("hand", "Strike It Rich");

  alice.cast(rich);
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  const treasure = alice.card("Treasure Token");
  alice.activate(treasure);
  alice.choose("U");
  expect(alice.manaPool, "Alice uses the Treasure on Bob's turn").toBe("{U}");
});
