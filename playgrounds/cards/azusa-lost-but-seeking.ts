import { expect, scenario } from "judgecall";

export const about = "Azusa, Lost but Seeking";

export const addsUp = scenario(({ game, alice }) => {
  alice.put("battlefield", "Azusa, Lost but Seeking");
  alice.put("battlefield", "Song of Creation");

  alice.play(alice.put("hand", "Plains"));
  alice.play(alice.put("hand", "Island"));
  alice.play(alice.put("hand", "Swamp"));
  alice.play(alice.put("hand", "Mountain"));
  expect(game.landsPlayed, "Alice plays four lands: her usual one, two for Azusa and one for the Song").toBe(4);
  expect(alice.canPlay(alice.put("hand", "Forest")), "She can't play a fifth").toBe(false);
});
