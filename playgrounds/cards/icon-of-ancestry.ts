import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Icon of Ancestry";

export const realType = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Icon of Ancestry"));
  game.resolve();
  expectIllegal(() => alice.choose("artifact"), "205.3e", "Alice can't name a card type");
  expectIllegal(() => alice.choose("legendary"), "205.3e", "She can't name a supertype");
  expectIllegal(() => alice.choose("Teapot"), "205.3e", "She can't make up a type");
  alice.choose("Bear");
  expect(bears.power, "She names Bear, and her Bears get +1/+1").toBe(3);
});
