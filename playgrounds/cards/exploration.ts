import { expect, scenario } from "judgecall";

export const about = "Exploration";

export const landPlaysAddUp = scenario(({ game, alice }) => {
  alice.put("battlefield", "Exploration");
  alice.put("battlefield", "Exploration");
  alice.put("battlefield", "Dryad of the Ilysian Grove");

  alice.play(alice.put("hand", "Forest"));
  alice.play(alice.put("hand", "Island"));
  alice.play(alice.put("hand", "Swamp"));
  alice.play(alice.put("hand", "Plains"));
  expect(game.landsPlayed, "Two Explorations and the Dryad let Alice play four lands").toBe(4);
  expect(alice.canPlay(alice.put("hand", "Mountain")), "She can't play a fifth").toBe(false);
});
