import { expect, scenario } from "judgecall";

export const about = "Sphere of Safety";

export const needNotPay = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const juggernaut = alice.put("battlefield", "Juggernaut");

  expect(alice.canAttack(), "Without the Sphere, Juggernaut has to attack").toBe(false);
  bob.put("battlefield", "Sphere of Safety");
  alice.attack();
  expect(juggernaut.attacking, "With it, Alice keeps Juggernaut home, though she could pay").toBe(false);
});
