import { expect, scenario } from "judgecall";

export const about = "Giant Growth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const growth = alice.put("hand", "Giant Growth");

  alice.attack(bears);
  bob.block();
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect(bob.life, "Alice pumps the unblocked Bears before damage").toBe(15);
  expect(alice.canAttack(giant), "It is too late to send in the Giant").toBe(false);
});
