import { expect, test } from "../testing/kit.ts";

const DRAIN = "Whenever you gain life, each opponent loses that much life.";
const FEED = "Whenever an opponent loses life, you gain that much life.";
const CHARGE = "Whenever you gain life, put a charge counter on this artifact, then you gain 1 life.";

test("104.4b: Animate Dead on a lone Worldgorger Dragon is a draw", ({ game, alice }) => {
  game.supplyMana();
  alice.castFromHand("Animate Dead", { targets: [alice.put("graveyard", "Worldgorger Dragon")] });
  game.resolveAll();
  expect([game.over, game.winner]).toEqual([true, undefined]);
});

test("104.4b, 733.4: a loop that makes a new token on every round is a draw", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Marauding Raptor");
  alice.castAndResolve("Polyraptor");
  expect([game.over, game.winner]).toEqual([true, undefined]);
});

test("104.4b: a loop that raises a life total without end is a draw", ({ game, alice }) => {
  alice.permanent("Artifact", CHARGE);
  alice.effect("You gain 1 life.");
  expect([game.over, game.winner]).toEqual([true, undefined]);
});

test("104.4b: a loop that grows until an ability wins the game is no draw", ({ game, alice }) => {
  alice.permanent(
    "Artifact",
    "Whenever you gain life, put a charge counter on this artifact. If there are fifty or more charge counters on it, you win the game. You gain 1 life.",
  );
  alice.effect("You gain 1 life.");
  expect(game.winner).toBe(alice);
});

test("104.4b: a loop that drains 260 life is played to its end", ({ game, alice, bob }) => {
  bob.life = 260;
  alice.permanent("Enchantment", `${DRAIN}\n${FEED}`);
  alice.effect("You gain 1 life.");
  expect([game.winner, bob.life]).toEqual([alice, 0]);
});

test("104.4b: draining a player who can't lose is a draw", ({ game, alice, bob }) => {
  bob.creature("4/4", "You can't lose the game and your opponents can't win the game.");
  alice.permanent("Enchantment", `${DRAIN}\n${FEED}`);
  alice.effect("You gain 1 life.");
  expect([game.over, game.winner, bob.life <= 0]).toEqual([true, undefined, true]);
});

test("104.4b: a loop that draws cards ends when the library does", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "Whenever you draw a card, draw a card.");
  alice.effect("Draw a card.");
  expect(game.winner).toBe(bob);
});

test("104.4b: a loop that damages a creature ends when the creature dies", ({ game, alice }) => {
  const ox = alice.creature("0/40", "Whenever this creature is dealt damage, it deals 1 damage to itself.");
  alice.effect("This spell deals 1 damage to target creature.", ox);
  expect([game.over, ox.zone]).toEqual([false, "graveyard"]);
});
