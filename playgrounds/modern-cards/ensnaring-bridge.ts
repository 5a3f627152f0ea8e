import { expect, scenario } from "judgecall";

export const about = "Ensnaring Bridge";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("battlefield", "Ornithopter");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");
  bob.put("battlefield", "Ensnaring Bridge");

  expect(alice.canAttack(bears), "With Bob's hand empty, the Bears can't attack").toBe(false);

  alice.attack(thopter);
  alice.cast(growth, { targets: [thopter] });
  game.resolveAll();
  game.advanceTo("end of combat");
  expect(bob.life, "Ornithopter attacks with 0 power, grows, and deals 3 damage").toBe(17);
});
