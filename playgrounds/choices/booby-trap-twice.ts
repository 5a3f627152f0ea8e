import { expect, scenario } from "judgecall";

export const about = "Booby Trap";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trap = alice.put("battlefield", "Booby Trap");
  alice.choose("Shock");
  bob.put("library", "Shock");
  bob.put("library", "Shock");
  const recall = bob.put("hand", "Ancestral Recall");

  bob.cast(recall, { targets: [bob] });
  game.resolve();
  expect(game.stack.length, "Two Shocks make two triggers").toBe(2);
  game.resolve();
  expect([trap.zone, bob.life], "The first to resolve sacrifices the Trap and deals 10").toEqual(["graveyard", 10]);
  game.resolve();
  expect(bob.life, "The second does nothing").toBe(10);
});
