import { expect, scenario } from "judgecall";

export const about = "Treasure Cruise";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Lier, Disciple of the Drowned");
  bob.put("battlefield", "Thalia, Guardian of Thraben");
  const cards = Array.from({ length: 8 }, () => alice.put("graveyard", "Island"));
  const cruise = alice.put("graveyard", "Treasure Cruise");
  alice.addMana("{U}");

  alice.cast(cruise, { using: "flashback", helpers: cards });
  game.resolveAll();
  expect(
    alice.cards("hand").length,
    "Eight cards pay the flashback cost's seven generic mana and Thalia's extra one",
  ).toBe(3);
});
