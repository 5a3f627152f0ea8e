import { expect, scenario } from "judgecall";

export const about = "Llanowar Elves";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const elves = alice.put("battlefield", "Llanowar Elves");
  const second = alice.put("battlefield", "Llanowar Elves");

  alice.activate(elves);
  expect(alice.canAttack(elves), "The Elves that made mana can't attack").toBe(false);

  alice.attack(second);
  expect(alice.canActivate(second), "The Elves that attack can't make mana").toBe(false);
});
