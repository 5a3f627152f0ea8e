import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Booby Trap";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trap = alice.put("hand", "Booby Trap");
  const stifle = bob.put("hand", "Stifle");

  alice.cast(trap);
  game.resolve();
  expect(game.question?.player, "Alice names a card while the spell resolves").toBe(alice);
  expectIllegal(() => alice.choose("Island"), "201.4a", "She can't name a basic land");
  alice.choose("Lightning Bolt");
  expect([trap.zone, game.stack.length], "The Trap is set, and the stack is empty").toEqual(["battlefield", 0]);
  expectIllegal(() => bob.cast(stifle), "601.2c", "Stifle has nothing to counter");
});
