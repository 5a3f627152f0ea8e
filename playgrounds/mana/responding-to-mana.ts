import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Llanowar Elves", "Pili-Pala"];

export default scenario(({ game, alice, bob }) => {
  const elves = alice.put("battlefield", "Llanowar Elves");
  const pili = alice.put("battlefield", "Pili-Pala", { tapped: true });
  bob.put("battlefield", "Island");
  const stifle = bob.put("hand", "Stifle");

  alice.activate(elves);
  expect(alice.manaPool, "The Elves' mana arrives at once").toBe("{G}");
  expectIllegal(() => bob.cast(stifle), "601.2c", "Stifle has nothing to target");

  alice.addMana("{G}");
  alice.activate(pili);
  alice.choose("R");
  expect(alice.manaPool, "Pili-Pala's mana arrives at once too, though it has no {T}").toBe("{R}");
  expect(game.stack.length, "Its ability is never on the stack to be responded to").toBe(0);
});
