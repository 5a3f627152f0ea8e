import { expect, scenario } from "judgecall";

export const about = "Vanquisher's Banner";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Vanquisher's Banner");
  alice.choose("Elf");
  alice.put("library", "Island");
  const elves = alice.put("hand", "Llanowar Elves");

  alice.cast(elves);
  game.resolve();
  expect(alice.cards("hand"), "The trigger resolves first, and Alice draws").toEqual(["Island"]);
  expect(elves.zone, "The Elves are still waiting on the stack").toBe("stack");

  game.resolve();
  expect(elves.zone, "Only then do the Elves arrive").toBe("battlefield");
});
