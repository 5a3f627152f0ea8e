import { expect, scenario } from "judgecall";

export const about = "Ledger Shredder";

export const earlierSpells = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shredder = alice.put("hand", "Ledger Shredder");

  alice.cast(shredder);
  game.resolveAll();
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  expect(game.stack[0]?.source, "Shock is Alice's second spell, so the Shredder triggers").toBe(shredder);
});
