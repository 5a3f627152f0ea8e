import { expect, scenario } from "judgecall";

export const about = "Asinine Antics";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const antics = alice.put("hand", "Asinine Antics");
  const tyrant = bob.put("battlefield", "Carnage Tyrant");
  const wall = bob.put("battlefield", "Wall of Denial");
  const griffin = bob.put("battlefield", "Azorius First-Wing");

  alice.cast(antics, { using: "normal" });
  game.resolveAll();
  expect([tyrant.toughness, wall.toughness], "Creatures with hexproof and shroud are cursed").toEqual([1, 1]);
  expect(
    [griffin.power, alice.cards("battlefield").length],
    "No Role is created for the one with protection from enchantments",
  ).toEqual([2, 2]);
});
