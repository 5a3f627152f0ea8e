import { expect, scenario } from "judgecall";

export const about = "Arid Archway";

export const returnsItself = scenario(({ game, alice }) => {
  const archway = alice.put("hand", "Arid Archway");

  alice.play(archway);
  game.resolve();
  expect(
    [archway.zone, game.landsPlayed],
    "As Alice's first land, the Archway goes back to her hand and wastes her land play",
  ).toEqual(["hand", 1]);
});

export const mayReturnItself = scenario(({ game, alice }) => {
  const forest = alice.put("battlefield", "Forest");
  const archway = alice.put("hand", "Arid Archway");

  alice.play(archway);
  game.resolve();
  alice.choose(archway);
  expect([archway.zone, forest.zone], "Alice picks the Archway, and keeps her Forest").toEqual(["hand", "battlefield"]);
});

export const desertIsJustAType = scenario(({ alice }) => {
  const archway = alice.put("battlefield", "Arid Archway");
  const naga = alice.put("battlefield", "Sidewinder Naga");

  expect(naga.power, "Sidewinder Naga sees the Desert, and gets +1/+0").toBe(4);
  alice.activate(archway);
  expect(alice.manaPool, "The Archway taps for mana with its printed ability").toBe("{C}{C}");
  expect(archway.abilities, "It has just its three printed abilities, and none for being a Desert").toHaveLength(3);
});
