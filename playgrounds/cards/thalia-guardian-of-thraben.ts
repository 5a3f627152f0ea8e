import { expect, scenario } from "judgecall";

export const about = "Thalia, Guardian of Thraben";

export const yourSpellsToo = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Thalia, Guardian of Thraben");
  const ring = alice.put("hand", "Sol Ring");
  const myr = alice.put("hand", "Iron Myr");
  const shock = bob.put("hand", "Shock");

  alice.cast(myr);
  expect(myr.manaSpent, "Iron Myr is a creature, and costs its usual two").toBe(2);
  game.resolve();
  alice.cast(ring);
  bob.cast(shock, { targets: [alice] });
  expect([ring.manaSpent, shock.manaSpent], "Alice's Sol Ring and Bob's Shock cost two each").toEqual([2, 2]);
});
