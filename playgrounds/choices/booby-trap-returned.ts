import { expect, scenario } from "judgecall";

export const about = "Booby Trap";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const trap = alice.put("graveyard", "Booby Trap");
  const refurbish = alice.put("hand", "Refurbish");
  bob.put("library", "Shock");
  carol.put("library", "Shock");

  alice.cast(refurbish, { targets: [trap] });
  game.resolve();
  expect(refurbish.zone, "Alice is asked while Refurbish is still resolving").toBe("stack");
  alice.choose(carol);
  alice.choose("Shock");

  game.advanceTo("precombat main", carol);
  expect([bob.life, carol.life], "Both draw a Shock, but only the chosen player is hit").toEqual([20, 10]);
});
