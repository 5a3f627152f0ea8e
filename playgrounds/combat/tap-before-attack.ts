import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Pressure Point";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const angel = alice.put("battlefield", "Serra Angel");
  const first = bob.put("hand", "Pressure Point");
  const second = bob.put("hand", "Pressure Point");

  game.advanceTo("beginning of combat");
  bob.cast(first, { targets: [giant] });
  game.resolveAll();
  expectIllegal(() => alice.attack(giant), "508.1a", "Tapped at the beginning of combat, the Giant can't attack");

  alice.attack(angel);
  bob.cast(second, { targets: [angel] });
  game.advanceTo("postcombat main");
  expect(bob.life, "Tapped after attacking, the Angel still deals its damage").toBe(16);
});
