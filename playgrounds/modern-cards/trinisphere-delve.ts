import { expect, scenario } from "judgecall";

export const about = "Treasure Cruise";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Island");
  for (let count = 0; count < 7; count++) alice.put("graveyard", "Shock");
  const cruise = alice.put("hand", "Treasure Cruise");
  bob.put("battlefield", "Trinisphere");

  alice.cast(cruise);
  game.resolveAll();
  expect(
    alice.cards("hand").length,
    "Alice casts Treasure Cruise with one Island and seven cards from her graveyard",
  ).toBe(3);
});
