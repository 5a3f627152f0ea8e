import { expect, scenario } from "judgecall";

export const about = "Prodigal Pyromancer";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pyromancer = alice.put("battlefield", "Prodigal Pyromancer");
  alice.put("battlefield", "Basilisk Collar", { attachedTo: pyromancer });
  const dreadmaw = bob.put("battlefield", "Colossal Dreadmaw");

  alice.activate(pyromancer, { targets: [dreadmaw] });
  game.resolveAll();
  expect(dreadmaw.zone, "One damage from the ability destroys the 6/6").toBe("graveyard");
});
