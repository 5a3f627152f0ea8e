import { expect, scenario } from "judgecall";

export const about = "Fervor";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Fervor");
  const pyromancer = alice.put("hand", "Prodigal Pyromancer");

  alice.cast(pyromancer);
  game.resolveAll();
  alice.activate(pyromancer, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "With haste, the new Pyromancer taps at once").toBe(19);
});
