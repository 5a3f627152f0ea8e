import { expect, scenario } from "judgecall";

export const about = "Nissa, Who Shakes the World";

export const staysACreature = scenario(({ game, alice, bob }) => {
  const nissa = alice.put("battlefield", "Nissa, Who Shakes the World");
  const forest = alice.put("battlefield", "Forest");

  alice.activate(nissa, { ability: 0, targets: [forest] });
  game.advanceTo("upkeep", bob);
  expect(
    [forest.is("creature"), forest.power, forest.has("vigilance")],
    "On Bob's turn, the Forest is still a 3/3 with vigilance",
  ).toEqual([true, 3, true]);
});
