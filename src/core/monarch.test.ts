import { expect, size, test } from "./testing/kit.ts";

test("726.1, 726.3, 726.5: there is no monarch until an effect makes one, and never two", ({ game, alice, bob }) => {
  const guards = [alice, bob].map((player) =>
    player.creature("1/1", "As long as you're the monarch, this creature gets +2/+2."),
  );
  expect([game.monarch, guards.map(size)]).toEqual([undefined, ["1/1", "1/1"]]);
  alice.effect("You become the monarch.");
  bob.effect("You become the monarch.");
  expect([game.monarch, guards.map(size)]).toEqual([bob, ["1/1", "3/3"]]);
});

test("726.2: combat damage takes the crown by the old monarch's trigger, and the monarch draws in their end step", ({
  game,
  alice,
  bob,
}) => {
  game.monarch = bob;
  alice.attack(alice.creature());
  game.advanceTo("combat damage");
  expect(game.stack.map(({ controller }) => controller)).toEqual([bob]);
  game.advanceTo("upkeep");
  expect([game.monarch, alice.cards("hand").length, bob.cards("hand").length]).toEqual([alice, 1, 0]);
});

test(
  "726.4: the crown of a player who leaves passes to the active player, or else to the next",
  ({ game, alice, bob, carol }) => {
    game.monarch = carol;
    carol.concede();
    expect(game.monarch).toBe(alice);
    alice.concede();
    expect(game.monarch).toBe(bob);
  },
  { players: 4 },
);
