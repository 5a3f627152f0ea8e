import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Vanquisher's Banner";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const sliver = alice.put("battlefield", "Metallic Sliver");
  const banner = alice.put("hand", "Vanquisher's Banner");

  alice.cast(banner);
  game.resolve();
  const offered = (type: string): boolean => game.question?.options.includes(type) ?? false;
  expect(["Fungus", "Sliver"].every(offered), "Fungus and Sliver are each on offer").toBe(true);
  expect(offered("Fungus Sliver"), "The two together are not").toBe(false);
  expect(["artifact", "Artifact"].some(offered), "A card type is not on offer").toBe(false);
  expect(["Jace", "Vehicle", "Treasure"].some(offered), "Nor are Jace, Vehicle and Treasure").toBe(false);

  expectIllegal(() => alice.choose("Fungus Sliver"), "205.3e");
  expectIllegal(() => alice.choose("artifact"), "205.3e");
  expectIllegal(() => alice.choose("Jace"), "205.3e");
  expectIllegal(() => alice.choose("Vehicle"), "205.3e");
  expectIllegal(() => alice.choose("Treasure"), "205.3e");

  alice.choose("Sliver");
  expect(sliver.power, "Sliver alone is a legal choice, and the Sliver gets +1/+1").toBe(2);
});
