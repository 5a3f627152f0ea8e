import { expect, scenario } from "judgecall";

export const about = "Breach the Multiverse";

export const oldOrNew = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("graveyard", "Serra Angel");
  alice.put("library", "Grizzly Bears");
  bob.put("graveyard", "Savannah Lions");
  const giant = bob.put("library", "Hill Giant");

  alice.cast(alice.put("hand", "Breach the Multiverse"));
  game.resolve();
  alice.choose(angel);
  alice.choose(giant);
  expect(
    alice.cards("battlefield"),
    "Alice takes her Angel, which was dead already, and Bob's newly milled Giant",
  ).toEqual(["Serra Angel", "Hill Giant"]);
});
