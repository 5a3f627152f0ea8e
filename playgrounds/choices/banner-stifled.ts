import { expect, scenario } from "judgecall";

export const about = "Vanquisher's Banner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vanquisher's Banner");
  alice.choose("Elf");
  alice.put("library", "Island");
  const elves = alice.put("hand", "Llanowar Elves");
  const stifle = bob.put("hand", "Stifle");

  alice.cast(elves);
  const trigger = game.stack.filter((item) => item.kind === "triggered");
  bob.cast(stifle, { targets: trigger });
  game.resolveAll();

  expect(alice.cards("hand"), "With the trigger countered, Alice draws nothing").toEqual([]);
  expect(elves.zone, "The Elves resolve as usual").toBe("battlefield");
});
