import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Treasure Cruise";

export default scenario(({ alice }) => {
  const cards = Array.from({ length: 8 }, () => alice.put("graveyard", "Island"));
  const cruise = alice.put("hand", "Treasure Cruise");

  expectIllegal(() => alice.cast(cruise, { helpers: cards }), "702.66a", "An eighth card can't pay for the blue mana");

  alice.addMana("{U}");
  expectIllegal(() => alice.cast(cruise, { helpers: cards }), "702.66a", "Nor can it be exiled for nothing");

  alice.cast(cruise, { helpers: cards.slice(0, 7) });
  expect([cruise.zone, cruise.manaValue], "Cast for one mana and seven cards, it still has mana value 8").toEqual([
    "stack",
    8,
  ]);
});
