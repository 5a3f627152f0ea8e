import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Springleaf Drum";

export default scenario(({ alice }) => {
  const drum = alice.put("battlefield", "Springleaf Drum", { summoningSick: true });
  const elves = alice.put("battlefield", "Llanowar Elves", { summoningSick: true });

  expectIllegal(() => alice.activate(elves), "302.6", "The new Elves can't tap for their own mana");
  alice.activate(drum);
  alice.choose("U");
  expect([elves.tapped, alice.manaPool], "The Drum can tap them for its mana").toEqual([true, "{U}"]);
});
