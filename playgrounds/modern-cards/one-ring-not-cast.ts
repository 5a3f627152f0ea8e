import { expect, scenario } from "judgecall";

export const about = "Refurbish";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = alice.put("graveyard", "The One Ring");
  const refurbish = alice.put("hand", "Refurbish");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(refurbish, { targets: [ring] });
  game.resolveAll();
  expect(ring.zone, "The Ring returns to the battlefield").toBe("battlefield");
  expect(bob.canCast(bolt, { targets: [alice] }), "Bob can still target Alice").toBe(true);
});
