import { expect, scenario } from "judgecall";

export const about = "Aesi, Tyrant of Gyre Strait";

export const cumulative = scenario(({ game, alice }) => {
  alice.put("battlefield", "Aesi, Tyrant of Gyre Strait");
  alice.put("battlefield", "Exploration");
  game.landsPlayed = 2;

  alice.play(alice.put("hand", "Forest"));
  game.resolve();
  alice.choose(false);
  expect(game.landsPlayed, "Alice plays a third land this turn").toBe(3);
  expect(alice.canPlay(alice.put("hand", "Island")), "She can't play a fourth").toBe(false);
});
