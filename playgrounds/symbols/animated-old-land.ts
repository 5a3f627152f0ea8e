import { expect, scenario } from "judgecall";

export const about = "Mutavault";

export default scenario(({ game, alice, bob }) => {
  const attacker = alice.put("battlefield", "Mutavault");
  const other = alice.put("battlefield", "Mutavault");

  alice.addMana("{C}");
  alice.activate(other, { ability: 1 });
  game.resolve();
  alice.activate(other, { ability: 0 });
  expect([other.is("creature"), alice.manaPool], "An old Mutavault, just animated, can pay {T}").toEqual([true, "{C}"]);

  alice.activate(attacker, { ability: 1 });
  game.resolve();
  alice.attack(attacker);
  game.advanceTo("postcombat main");
  expect(bob.life, "Another, just animated, can attack").toBe(18);
});
