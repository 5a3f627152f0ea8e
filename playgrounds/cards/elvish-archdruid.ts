import { expect, scenario } from "judgecall";

export const about = "Elvish Archdruid";

export const countsItself = scenario(({ game, alice, bob }) => {
  const archdruid = alice.put("battlefield", "Elvish Archdruid");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const mystic = bob.put("battlefield", "Elvish Mystic");

  expect(
    [archdruid.power, elves.power, mystic.power],
    "Alice's Elves get +1/+1, but the Archdruid and Bob's Elf don't",
  ).toEqual([2, 2, 1]);
  alice.activate(archdruid);
  expect(
    [alice.manaPool, game.stack.length],
    "It makes two mana, for itself and the Elves, without using the stack",
  ).toEqual(["{G}{G}", 0]);
});
