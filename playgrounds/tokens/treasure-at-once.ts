import { expect, scenario } from "judgecall";

export const about = "Strike It Rich";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Mountain");
  const rich = alice.put("hand", "Strike It Rich");
  const elves = alice.put("hand", "Llanowar Elves");

  alice.cast(rich);
  game.resolveAll();
  const treasure = alice.card("Treasure");
  alice.activate(treasure);
  alice.choose("G");
  expect(
    [alice.manaPool, treasure.exists, game.stack.length],
    "The new Treasure makes mana at once, without using the stack",
  ).toEqual(["{G}", false, 0]);

  alice.cast(elves);
  game.resolveAll();
  expect(elves.zone, "That mana casts the Elves").toBe("battlefield");
});
