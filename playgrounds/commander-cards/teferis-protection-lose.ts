import { expect, scenario } from "judgecall";

export const about = "Thassa's Oracle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary([]);
  const oracle = alice.put("hand", "Thassa's Oracle");
  const protection = bob.put("hand", "Teferi's Protection");

  alice.cast(oracle);
  bob.cast(protection);
  game.resolveAll();
  expect(game.winner, "Alice wins although Bob has protection from everything").toBe(alice);
});
