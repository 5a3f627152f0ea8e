import { expect, scenario } from "judgecall";

export const about = "Teferi's Protection";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scour = alice.put("hand", "Tome Scour");
  const protection = bob.put("hand", "Teferi's Protection");

  alice.cast(scour, { targets: [bob] });
  bob.cast(protection);
  game.resolveAll();
  expect(bob.library.length, "Tome Scour loses its target, and Bob mills nothing").toBe(20);
});
