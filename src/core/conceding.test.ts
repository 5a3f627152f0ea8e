import { expect, expectIllegal, test } from "./testing/kit.ts";

test("104.3a: a player who can't lose can still concede", ({ game, alice, bob }) => {
  alice.creature("4/4", "You can't lose the game and your opponents can't win the game.");
  alice.concede();
  expect([alice.lost, game.winner]).toEqual([true, bob]);
  expectIllegal(() => bob.concede(), "104.1");
});

test("104.3a: a player can concede in the middle of a resolving spell", ({ game, alice, bob }) => {
  alice.effect("You may gain 1 life.");
  bob.concede();
  expect([game.winner, game.question]).toEqual([alice, undefined]);
});

test("104.3a, 800.4a: the others play on, without the player's spells and permanents", ({
  game,
  alice,
  bob,
  carol,
}) => {
  const [elf, spell] = [alice.creature(), alice.spell("Each opponent loses 5 life.")];
  carol.creature("1/1", "Whenever a player loses the game, you gain 3 life.");
  alice.cast(spell);
  alice.concede();
  expect([game.over, game.priority, elf.exists]).toEqual([false, bob, false]);
  game.resolveAll();
  expect([bob.life, carol.life]).toEqual([20, 23]);
});
