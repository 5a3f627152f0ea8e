import { expect, scenario } from "judgecall";

export const about = "Skullclamp";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const skullclamp = alice.put("battlefield", "Skullclamp");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const goblin = bob.put("battlefield", "Raging Goblin");

  expect(alice.canActivate(skullclamp, { targets: [goblin] }), "Skullclamp can't go on Bob's Goblin").toBe(false);

  alice.activate(skullclamp, { targets: [elves] });
  game.resolveAll();
  expect(alice.cards("hand").length, "It can go on Alice's Elves").toBe(2);
});
