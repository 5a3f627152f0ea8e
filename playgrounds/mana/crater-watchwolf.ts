import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Meteor Crater";

export default scenario(({ game, alice }) => {
  const crater = alice.put("battlefield", "Meteor Crater");
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Watchwolf");

  alice.activate(crater);
  expect(game.question?.options, "Only the Watchwolf's two colors are on offer").toEqual(["W", "G"]);
  expectIllegal(() => alice.choose("colorless"), "106.3", "Alice can't choose colorless");
  alice.choose("W");
  expect(alice.manaPool, "She gets one mana of the color she picks").toBe("{W}");
});
