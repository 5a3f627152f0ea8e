import { expect, scenario } from "judgecall";

export const about = "Distant Melody";

export const kindredCounts = scenario(({ game, alice }) => {
  game.supplyMana();
  const melody = alice.put("hand", "Distant Melody");
  alice.put("battlefield", "Bitterblossom");
  alice.put("battlefield", "Faerie Miscreant");

  alice.cast(melody);
  game.resolve();
  alice.choose("Faerie");
  expect(alice.cards("hand"), "Alice draws for the Miscreant and for Bitterblossom").toHaveLength(2);
});
