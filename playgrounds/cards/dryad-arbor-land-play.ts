import { expect, expectIllegal, scenario } from "judgecall";

// Dryad Arbor has no rules text to blank, so the game is about the card that tests it.
export const about = "Steel Golem";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const arbor = alice.put("hand", "Dryad Arbor");
  const forest = alice.put("hand", "Forest");
  const bears = alice.put("hand", "Grizzly Bears");
  alice.put("battlefield", "Steel Golem");

  expect(alice.canCast(bears), "Steel Golem stops Alice from casting creature spells").toBe(false);
  expect(arbor.manaValue, "The Arbor has mana value 0").toBe(0);
  alice.play(arbor);
  expect(
    [arbor.zone, game.stack.length, game.priority],
    "It is no spell, so she plays it: it arrives at once, and Bob gets no chance to respond",
  ).toEqual(["battlefield", 0, alice]);
  expectIllegal(() => alice.play(forest), "305.2b", "Alice can't play a Forest as well");
});
