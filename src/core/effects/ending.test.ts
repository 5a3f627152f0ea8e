import { expect, size, test } from "../testing/kit.ts";

test("725.1, 725.1b, 725.1d, 725.1e: the stack is exiled, combat is over and play skips the end step", ({
  game,
  alice,
  bob,
}) => {
  const attacker = alice.creature("2/2", "At the beginning of the end step, you gain 5 life.");
  alice.attack(attacker);
  const waiting = alice.spell("You gain 3 life.");
  alice.cast(waiting);
  const ender = bob.effect("End the turn.");
  expect([waiting.zone, ender.zone, attacker.attacking, alice.life, bob.life, game.turn]).toEqual([
    "exile",
    "exile",
    false,
    20,
    20,
    2,
  ]);
});

test("725.1a: what triggered before the turn was ended never reaches the stack", ({ game, alice }) => {
  alice.permanent("Artifact", "Whenever you gain life, draw a card.");
  alice.effect("You gain 1 life. End the turn.");
  expect([alice.cards("hand"), game.turn]).toEqual([[], 2]);
});

test("725.1c, 725.1f: state-based actions come first, and what they trigger is resolved in the cleanup step", ({
  game,
  alice,
}) => {
  const doomed = alice.creature("1/1", "When this creature dies, you gain 2 life.");
  alice.cast(alice.spell("Each creature gets -1/-1 until end of turn. End the turn."));
  game.resolve();
  expect([doomed.zone, game.step, game.turn, game.stack.length]).toEqual(["graveyard", "cleanup", 1, 1]);
  game.resolve();
  expect([alice.life, game.turn]).toEqual([22, 1]);
});

test("725.2, 725.2b, 725.2d, 725.2e: ending combat exiles the stack and goes to the next phase", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const attacker = alice.creature("2/2", "At end of combat, you gain 5 life.");
  alice.attack(attacker);
  alice.effect("Target creature gets +1/+1 until end of combat.", attacker);
  const waiting = alice.spell("You gain 3 life.");
  alice.cast(waiting);
  const mandate = bob.castAndResolve("Mandate of Peace");
  expect([waiting.zone, mandate.zone, attacker.attacking, size(attacker)]).toEqual(["exile", "exile", false, "2/2"]);
  expect([alice.life, bob.life, game.step]).toEqual([20, 20, "postcombat main"]);
});

test("725.2a, 725.2c, 725.2f: only what triggers as combat ends goes on the stack, in the next phase", ({
  game,
  alice,
}) => {
  alice.permanent("Artifact", "Whenever you gain life, draw a card.");
  const doomed = alice.creature("1/1", "When this creature dies, you lose 2 life.");
  game.advanceTo("beginning of combat");
  alice.cast(alice.spell("You gain 1 life. Each creature gets -1/-1 until end of combat. End the combat phase."));
  game.resolve();
  expect([game.step, game.stack.map(({ source }) => source)]).toEqual(["postcombat main", [doomed]]);
});

test("725.2g: outside combat, ending the combat phase does nothing", ({ game, alice }) => {
  expect([alice.effect("End the combat phase.").zone, game.step]).toEqual(["graveyard", "precombat main"]);
});
