import { expect, scenario } from "judgecall";

export const about = "Stifle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pyromancer = alice.put("battlefield", "Prodigal Pyromancer");
  const counterspell = bob.put("hand", "Counterspell");
  const stifle = bob.put("hand", "Stifle");

  alice.activate(pyromancer, { targets: [bob] });
  expect(bob.canCast(counterspell), "Counterspell has nothing to target").toBe(false);

  bob.cast(stifle, { targets: game.stack });
  game.resolveAll();
  expect(bob.life, "Stifle counters the ability").toBe(20);
});
