import { expect, scenario } from "judgecall";

// Dryad Arbor has no rules text to blank, so the game is about the card that tests it.
export const about = "Green Sun's Zenith";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const zenith = alice.put("hand", "Green Sun's Zenith");
  const arbor = alice.put("library", "Dryad Arbor");
  const inHand = alice.put("hand", "Dryad Arbor");
  const inGraveyard = alice.put("graveyard", "Dryad Arbor");

  expect([inHand.colors, inGraveyard.colors], "An Arbor is green in the hand and in the graveyard").toEqual([
    ["G"],
    ["G"],
  ]);
  alice.cast(zenith, { x: 0 });
  game.resolve();
  alice.choose([arbor]);
  expect(
    [arbor.zone, arbor.colors],
    "Green Sun's Zenith finds one in the library, and it is green on the battlefield",
  ).toEqual(["battlefield", ["G"]]);
});
