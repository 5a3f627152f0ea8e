import { expect, test } from "../testing/kit.ts";

const MODES = "\n• You gain 2 life.\n• You gain 3 life.";

test("700.17: choosing several modes for one spell is facing one dilemma", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "Whenever you face a dilemma, each opponent loses 1 life.");
  alice.effect("You gain 1 life.");
  expect(bob.life).toBe(20);
  alice.cast(alice.spell(`Choose one or both —${MODES}`), { modes: [0, 1] });
  game.resolveAll();
  expect(bob.life).toBe(19);
});

test("700.17: the modes of activated and triggered abilities are dilemmas too", ({ alice, bob }) => {
  const thinker = alice.creature("1/1", "This creature has flying as long as you've faced a dilemma this turn.");
  expect(thinker.has("flying")).toBe(false);
  alice.activateAndResolve(alice.permanent("Artifact", `{0}: Choose one —${MODES}`), { modes: [0] });
  expect(thinker.has("flying")).toBe(true);
  alice.castAndResolve(alice.creature("1/1", `When this creature enters, choose one —${MODES}`, { zone: "hand" }));
  alice.choose(1);
  alice.effect("Each opponent loses 1 life for each dilemma you've faced this turn.");
  expect(bob.life).toBe(18);
});
