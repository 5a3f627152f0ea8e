import { expect, scenario } from "judgecall";

export const about = "Psychic Corrosion";

export const onlyRealDraws = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Psychic Corrosion");

  alice.cast(alice.put("hand", "Anticipate"));
  game.resolveAll();
  game.chooseFreely();
  expect(
    [alice.cards("hand").length, bob.cards("graveyard").length],
    "Anticipate gives Alice a card, and Bob mills nothing",
  ).toEqual([1, 0]);
  alice.draw();
  game.resolve();
  expect(bob.cards("graveyard"), "A real draw mills him for two").toHaveLength(2);
});
