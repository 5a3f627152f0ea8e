import { expect, expectIllegal, scenario } from "judgecall";

// Dryad Arbor has no rules text to blank, so the game is about the card that tests it.
export const about = "Teferi, Mage of Zhalfir";

export default scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Teferi, Mage of Zhalfir");
  const arbor = alice.put("hand", "Dryad Arbor");
  const second = alice.put("hand", "Dryad Arbor");

  expectIllegal(() => alice.play(arbor), "305.3", "Even with Teferi, Alice can't play the Arbor in Bob's turn");
  game.advanceTo("upkeep", alice);
  alice.play(arbor);
  expect(arbor.zone, "She can play it in her own upkeep").toBe("battlefield");
  expectIllegal(() => alice.play(second), "305.2b", "She has no land play left for a second Arbor");
});
