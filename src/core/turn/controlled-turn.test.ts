import { expect, test } from "../testing/kit.ts";

const CONTROL = "You control target player during that player's next turn.";
const CHOICE = "You may draw a card.";

/** Who is asked when this player's spell offers a choice. */
function decider(game, player) {
  player.effect(CHOICE);
  const asked = game.question.player;
  asked.choose(false);
  return asked;
}

test("724.1, 724.3, 724.8: only the player's own decisions pass to the controller, and only for that turn", ({
  game,
  alice,
  bob,
}) => {
  const elf = bob.creature();
  alice.effect(CONTROL, bob);
  expect(decider(game, bob)).toBe(bob);
  game.advanceTo("upkeep", bob);
  expect([decider(game, bob), decider(game, alice), game.activePlayer, elf.controller]).toEqual([
    alice,
    alice,
    bob,
    bob,
  ]);
  game.advanceTo("upkeep", bob);
  expect(decider(game, bob)).toBe(bob);
});

test("724.1a, 724.9: the latest effect wins, even if it gives a player control of themselves", ({
  game,
  alice,
  bob,
}) => {
  alice.effect(CONTROL, bob);
  bob.effect(CONTROL, bob);
  game.advanceTo("upkeep", bob);
  expect(decider(game, bob)).toBe(bob);
});

test("724.1b: it waits for a turn that isn't skipped", ({ game, alice, bob }) => {
  alice.effect(CONTROL, bob);
  bob.effect("You skip your next turn.");
  game.advanceTo("upkeep", bob);
  expect([game.turn, decider(game, bob)]).toEqual([3, alice]);
});

test("724.4 example: the controller sees the hand and the face-down creatures", ({ game, alice, bob }) => {
  const hidden = [bob.put("hand", "Wastes"), bob.creature("1/1", "", { faceDown: true })];
  alice.effect(CONTROL, bob);
  expect(hidden.map(alice.canLookAt)).toEqual([false, false]);
  game.advanceTo("upkeep", bob);
  expect(hidden.map(alice.canLookAt)).toEqual([true, true]);
});

test("724.5 example 1: the controller picks a spell's target, and decides as it resolves", ({ game, alice, bob }) => {
  alice.effect(CONTROL, bob);
  game.advanceTo("upkeep", bob);
  bob.cast(bob.spell("Target player loses 3 life. You may draw a card."));
  alice.choose(bob);
  game.resolve();
  alice.choose(false);
  expect([bob.life, bob.cards("hand")]).toEqual([17, []]);
});

test("724.5 example 2: the controller assigns the attackers' combat damage", ({ game, alice, bob }) => {
  const [attacker, first, second] = [bob.creature("2/9"), alice.creature(), alice.creature()];
  alice.effect(CONTROL, bob);
  game.advanceTo("upkeep", bob);
  bob.playCombat(attacker, first, second);
  alice.choose([
    [first, 1],
    [second, 1],
  ]);
  expect([first.damage, second.damage]).toEqual([1, 1]);
});

test("724.5a example: a cost is paid from the controlled player's hand", ({ game, alice, bob }) => {
  const [hers, his] = [alice.put("hand", "Wastes"), bob.put("hand", "Wastes")];
  alice.effect(CONTROL, bob);
  game.advanceTo("upkeep", bob);
  bob.effect("As an additional cost to cast this spell, discard a card.\nYou gain 1 life.");
  expect([hers.zone, his.zone]).toEqual(["hand", "graveyard"]);
});

test("724.6: a controlled player can still concede", ({ game, alice, bob }) => {
  alice.effect(CONTROL, bob);
  game.advanceTo("upkeep", bob);
  bob.concede();
  expect(game.winner).toBe(alice);
});
