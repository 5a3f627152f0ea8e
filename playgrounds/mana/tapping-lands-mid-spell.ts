import { expect, scenario } from "judgecall";

export const about = "Mana Leak";

export default scenario(({ game, alice, bob }) => {
  const forest = alice.put("battlefield", "Forest");
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Forest");
  const elves = alice.put("hand", "Llanowar Elves");
  const leak = bob.put("hand", "Mana Leak");

  alice.cast(elves);
  bob.addMana("{U}{U}");
  bob.cast(leak, { targets: [elves] });
  game.resolve();
  expect(alice.manaPool, "Alice has no mana floating when she is asked to pay").toBe("");
  alice.choose(true);
  game.resolveAll();
  expect(forest.tapped, "She taps her lands as Mana Leak resolves").toBe(true);
  expect(elves.zone, "The Elves aren't countered").toBe("battlefield");
});
