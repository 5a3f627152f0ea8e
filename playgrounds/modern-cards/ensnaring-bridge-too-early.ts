import { expect, scenario } from "judgecall";

export const about = "Ensnaring Bridge";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("battlefield", "Ornithopter");
  const growth = alice.put("hand", "Giant Growth");
  bob.put("battlefield", "Ensnaring Bridge");

  alice.cast(growth, { targets: [thopter] });
  game.resolveAll();
  expect(alice.canAttack(thopter), "As a 3/5, Ornithopter can't attack").toBe(false);
});
