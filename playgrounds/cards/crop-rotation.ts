import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Crop Rotation";

export const exactlyOne = scenario(({ game, alice }) => {
  game.supplyMana();
  const rotation = alice.put("hand", "Crop Rotation");
  expect(alice.canCast(rotation), "With no land, Alice can't cast it").toBe(false);

  const forest = alice.put("battlefield", "Forest");
  const island = alice.put("battlefield", "Island");
  alice.cast(rotation);
  expectIllegal(() => alice.choose([forest, island]), "601.2h", "She can't sacrifice two lands");
  alice.choose(forest);
  expect([forest.zone, rotation.zone], "She casts it by sacrificing just the Forest").toEqual(["graveyard", "stack"]);
});
