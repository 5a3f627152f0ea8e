import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Patchwork Banner";

export const realCreatureType = scenario(({ game, alice }) => {
  game.supplyMana();
  const birds = alice.put("battlefield", "Birds of Paradise");
  const banner = alice.put("hand", "Patchwork Banner");

  alice.cast(banner);
  game.resolve();
  expectIllegal(() => alice.choose("artifact"), "205.3e", "Alice can't choose artifact, which is a card type");
  expectIllegal(() => alice.choose("Teapot"), "205.3e", "She can't make a type up");
  alice.choose("Bird");
  expect(birds.power, "She chooses Bird, and her Birds get +1/+1").toBe(1);
});
