import { expect, scenario } from "judgecall";

export const about = "Mana Flare";

export default scenario(({ game, alice }) => {
  const chamber = alice.put("battlefield", "Simic Growth Chamber");
  alice.put("battlefield", "Mana Flare");

  alice.activate(chamber);
  expect(game.question?.options, "Alice picks between the two types that the land made").toEqual(["U", "G"]);
  alice.choose("U");
  expect(alice.manaPool, "The Flare adds one mana of that type").toBe("{U}{U}{G}");
});
