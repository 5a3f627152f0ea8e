import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Unclaimed Territory";

export const oneCreatureType = scenario(({ alice }) => {
  const territory = alice.put("hand", "Unclaimed Territory");
  const elves = alice.put("hand", "Llanowar Elves");

  alice.play(territory);
  expectIllegal(() => alice.choose("Vampire Knight"), "205.3e", "Alice can't name two types at once");
  expectIllegal(() => alice.choose("Teapot"), "205.3e", "She can't make up a type");
  expectIllegal(() => alice.choose("artifact"), "205.3e", "She can't name a card type");
  expectIllegal(() => alice.choose("Jace"), "205.3e", "She can't name a planeswalker type");
  expectIllegal(() => alice.choose("Vehicle"), "205.3e", "She can't name an artifact type");
  alice.choose("Elf");
  expect(alice.canCast(elves), "She names Elf, and the land can pay for Llanowar Elves").toBe(true);
});
