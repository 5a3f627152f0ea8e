import { expect, scenario } from "judgecall";

// Dryad Arbor has no rules text to blank, so the game is about the card that tests it.
export const about = "Sea's Claim";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const arbor = bob.put("battlefield", "Dryad Arbor");
  const claim = alice.put("hand", "Sea's Claim");

  expect([arbor.is("Forest"), arbor.couldProduce()], "The Arbor starts as a Forest that taps for green").toEqual([
    true,
    ["G"],
  ]);
  alice.cast(claim, { targets: [arbor] });
  game.resolve();
  expect([arbor.is("Island"), arbor.is("Forest")], "Sea's Claim replaces its land type, Forest, with Island").toEqual([
    true,
    false,
  ]);
  expect(
    [arbor.is("creature"), arbor.is("Dryad"), arbor.colors],
    "It is still a green creature with the creature type Dryad",
  ).toEqual([true, true, ["G"]]);
});
