import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Wayward Swordtooth";

export const whatCounts = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Wayward Swordtooth");
  alice.put("battlefield", "Forest");
  alice.createToken("Food", 7);
  alice.addEmblem("Elspeth, Sun's Champion");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  expect(alice.hasCitysBlessing, "Nine permanents, an emblem and a spell don't give Alice the blessing").toBe(false);
  game.resolve();
  expect(alice.hasCitysBlessing, "The Swordtooth, a land, seven tokens and the Bears do").toBe(true);
});

export const landPlaysAddUp = scenario(({ game, alice }) => {
  alice.put("battlefield", "Wayward Swordtooth");
  alice.put("battlefield", "Wayward Swordtooth");
  alice.put("battlefield", "Exploration");

  alice.play(alice.put("hand", "Forest"));
  alice.play(alice.put("hand", "Island"));
  alice.play(alice.put("hand", "Swamp"));
  alice.play(alice.put("hand", "Plains"));
  expect(game.landsPlayed, "Two Swordtooths and Exploration let Alice play four lands").toBe(4);
  const mountain = alice.put("hand", "Mountain");
  expectIllegal(() => alice.play(mountain), "305.2b", "She can't play a fifth");
});
