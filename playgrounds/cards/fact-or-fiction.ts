import { expect, scenario } from "judgecall";

export const about = "Fact or Fiction";

export const emptyPile = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary(["Forest", "Island", "Swamp", "Plains", "Mountain"]);

  alice.cast(alice.put("hand", "Fact or Fiction"));
  game.resolve();
  bob.choose([]);
  game.chooseFreely();
  expect(
    [alice.cards("hand").length, alice.library.length],
    "Bob splits the cards five and none, and Alice can even take the empty pile",
  ).toEqual([0, 0]);
});
