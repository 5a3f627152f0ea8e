import { expect, scenario } from "judgecall";

export const about = "Prodigal Pyromancer";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pyromancer = alice.put("battlefield", "Prodigal Pyromancer");
  bob.put("battlefield", "Pacifism", { attachedTo: pyromancer });

  expect(alice.canAttack(pyromancer), "The Pyromancer can't attack").toBe(false);

  alice.activate(pyromancer, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "It can still use its ability").toBe(19);
});
