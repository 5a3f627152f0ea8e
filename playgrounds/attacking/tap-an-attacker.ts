import { expect, scenario } from "judgecall";

export const about = "Icy Manipulator";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const icy = bob.put("battlefield", "Icy Manipulator");
  const second = bob.put("battlefield", "Icy Manipulator");

  game.advanceTo("beginning of combat");
  bob.activate(icy, { targets: [bears] });
  game.resolveAll();
  expect(alice.canAttack(bears), "Tapped before attackers, the Bears stay home").toBe(false);

  alice.attack(angel);
  bob.activate(second, { targets: [angel] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect(bob.life, "Tapped after attacking, the Angel still deals 4").toBe(16);
});
