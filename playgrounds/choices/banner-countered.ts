import { expect, scenario } from "judgecall";

export const about = "Vanquisher's Banner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vanquisher's Banner");
  alice.choose("Elf");
  alice.put("library", "Island");
  const elves = alice.put("hand", "Llanowar Elves");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(elves);
  bob.cast(counterspell, { targets: [elves] });
  game.resolveAll();

  expect(elves.zone, "The Elves are countered").toBe("graveyard");
  expect(alice.cards("hand"), "Alice draws all the same").toEqual(["Island"]);
});
