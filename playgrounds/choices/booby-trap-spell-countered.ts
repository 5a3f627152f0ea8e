import { expect, scenario } from "judgecall";

export const about = "Counterspell";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trap = alice.put("hand", "Booby Trap");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(trap);
  bob.cast(counterspell, { targets: [trap] });
  game.resolveAll();
  expect(game.question, "Alice is never asked for a name").toBe(undefined);
  expect(trap.zone, "The Trap is countered").toBe("graveyard");
});
