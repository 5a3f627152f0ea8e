import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Raise the Palisade";

export const oneCreatureType = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const palisade = alice.put("hand", "Raise the Palisade");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(palisade);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose("Halfling Scout")),
    "Alice can't name two types",
  ).toBe(false);
  expectIllegal(() => alice.choose("Artifact"), "205.3e", "She can't name a card type");
  expectIllegal(() => alice.choose("Forest"), "205.3e", "She can't name a land type");
  expectIllegal(() => alice.choose("Food"), "205.3e", "She can't name an artifact type");
  alice.choose("Halfling");
  expect(bears.zone, "She names Halfling, and the Bears are returned").toBe("hand");
});
