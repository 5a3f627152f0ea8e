import { expect, expectIllegal, test } from "../testing/kit.ts";

/** Puts eight different cards on the library, and gives a way to tell whether their order has changed since. */
function watchOrder(owner: Player) {
  const names = Array.from({ length: 8 }, () => owner.creature("1/1", "", { zone: "library" }).name);
  const order = () =>
    owner
      .cards("library")
      .filter((name) => names.includes(name))
      .join();
  const before = order();
  return () => order() !== before;
}

test("700.3c example: cards being split into piles are still in the library", ({ game, alice, bob }) => {
  game.supplyMana();
  const top = Array.from({ length: 5 }, () => alice.creature("1/1", "", { zone: "library" }));
  alice.castAndResolve(alice.put("hand", "Fact or Fiction"));
  expect([game.question?.player, top.every(({ zone }) => zone === "library")]).toEqual([bob, true]);
  bob.choose(top.slice(0, 2));
  expect(top.every(({ zone }) => zone === "library")).toBe(true);
  alice.choose(game.question.options[0]);
  expect(top.some(({ zone }) => zone === "library")).toBe(false);
});

test("701.24c example 1: the library is shuffled even if the card to shuffle in is gone", ({ game, alice, bob }) => {
  const shuffled = watchOrder(alice);
  const spirit = alice.creature(
    "6/6",
    "When this creature is put into a graveyard from anywhere, shuffle it into its owner's library.",
  );
  bob.cast(bob.spell("Destroy target creature."), { targets: [spirit] });
  game.resolve();
  bob.cast(bob.spell("Exile target card from a graveyard."), { targets: [spirit] });
  game.resolve();
  game.resolve();
  expect([spirit.zone, shuffled()]).toEqual(["exile", true]);
});

test("701.24c example 2: a spell that shuffles itself in is exiled by flashback, and the library is still shuffled", ({
  alice,
}) => {
  const shuffled = watchOrder(alice);
  const spell = alice.spell("You gain 1 life. Shuffle Solstice into its owner's library.\nFlashback {0}", {
    name: "Solstice",
    zone: "graveyard",
  });
  alice.castAndResolve(spell);
  expect([spell.zone, shuffled()]).toEqual(["exile", true]);
});

test("701.24d example: shuffling in no cards still shuffles", ({ game, alice, bob }) => {
  game.supplyMana();
  const shuffled = watchOrder(bob);
  alice.castAndResolve(alice.put("hand", "Loaming Shaman"));
  alice.choose(bob);
  game.resolve();
  expect(shuffled()).toBe(true);
});

test("701.24g example: a card put on top while another is shuffled in ends up on top", ({ alice, bob }) => {
  const zombie = alice.creature(
    "3/2",
    "Reach\nIf this creature would die, put it on top of its owner's library instead.",
  );
  const giant = alice.creature("9/9", "If this creature would die, shuffle it into its owner's library instead.");
  bob.effect("Destroy all creatures.");
  expect(giant.zone).toBe("library");
  alice.effect("Draw a card.");
  expect(zombie.zone).toBe("hand");
});

test("Urza's Saga finds only a card that costs exactly {0} or {1}", ({ game, alice }) => {
  game.supplyMana();
  const saga = alice.put("battlefield", "Urza's Saga", { counters: { lore: 2 } });
  game.advanceTo("draw", alice);
  const [ring, ballista] = ["Sol Ring", "Walking Ballista"].map((name) => alice.put("library", name));
  game.advanceTo("precombat main");
  game.resolve();
  expectIllegal(() => alice.choose(ballista));
  alice.choose(ring);
  expect([ring.zone, saga.zone]).toEqual(["battlefield", "graveyard"]);
});
