import { expect, scenario } from "judgecall";

export const about = "Coat of Arms";

export const eitherType = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Coat of Arms");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const warrior = alice.put("battlefield", "Elvish Warrior");
  const piker = bob.put("battlefield", "Goblin Piker");

  expect(warrior.power, "The 2/3 Elf Warrior counts both the Elf Druid and the Goblin Warrior").toBe(4);
  expect([elves.power, piker.power], "Each of those counts the Elf Warrior, for +1/+1").toEqual([2, 3]);
});

export const countsCreatures = scenario(({ alice }) => {
  alice.put("battlefield", "Coat of Arms");
  const elves = alice.put("battlefield", "Llanowar Elves");
  alice.put("battlefield", "Elvish Mystic");

  expect([elves.power, elves.toughness], "Beside another Elf Druid, the Elves are just 2/2").toEqual([2, 2]);
});
