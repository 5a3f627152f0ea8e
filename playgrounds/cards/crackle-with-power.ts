import { expect, scenario } from "judgecall";

export const about = "Crackle with Power";

export const costsAndDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Crackle with Power");
  const second = alice.put("hand", "Crackle with Power");
  const myr = bob.put("battlefield", "Darksteel Myr");

  expect(alice.canCast(first, { x: 1, targets: [bob, myr] }), "X = 1 doesn't allow two targets").toBe(false);
  alice.cast(first, { x: 1, targets: [bob] });
  expect(first.manaSpent, "It costs five mana").toBe(5);
  game.resolveAll();
  expect(bob.life, "It deals 5").toBe(15);

  alice.cast(second, { x: 2, targets: [bob, myr] });
  expect(second.manaSpent, "X = 2 costs eight").toBe(8);
  game.resolveAll();
  expect([bob.life, myr.damage], "That deals 10 to each of two targets").toEqual([5, 10]);
});
