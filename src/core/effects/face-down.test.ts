import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const ENTERING = "Morph {0}\nFlying\nThis creature enters tapped.\nWhen this creature enters, you gain 3 life.";

test("708.1, 708.2, 708.4: a spell cast face down is a nameless 2/2 to whatever limits casting, and enters face down", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  bob.permanent("Artifact", "Your opponents can't cast red spells.");
  const card = alice.creature("5/5 Dragon", ENTERING, { zone: "hand", cost: "{R}" });
  expect(alice.canCast(card, { using: "normal" })).toBe(false);
  alice.castAndResolve(card, { using: "morph" });
  expect([card.faceDown, card.name, size(card), card.colors, card.has("flying"), card.is("Dragon")]).toEqual([
    true,
    "",
    "2/2",
    [],
    false,
    false,
  ]);
});

test("708.2a, 708.2b: turning face down makes a 2/2, and does nothing to what is face down already", ({
  game,
  alice,
}) => {
  game.supplyMana();
  const disguised = alice.castAndResolve(alice.creature("5/5", "Disguise {0}", { zone: "hand" }), {
    using: "disguise",
  });
  const plain = alice.creature("5/5", "Flying", { cost: "{3}" });
  alice.effect("Turn all creatures face down.");
  expect([size(plain), plain.manaValue, plain.has("flying"), disguised.has("ward")]).toEqual(["2/2", 0, false, true]);
});

test("708.3, 708.7, 708.8: its own entering abilities do nothing, either then or when it is turned face up", ({
  alice,
  bob,
}) => {
  const card = alice.creature("5/5", ENTERING, { zone: "library", cost: "{5}" });
  alice.effect("Manifest the top card of your library.");
  alice.effect("Target creature gets +1/+1 until end of turn.", card);
  expectIllegal(() => bob.turnFaceUp(card), "116.2b");
  alice.turnFaceUp(card, { using: "morph" });
  expect([size(card), card.tapped, alice.life]).toEqual(["6/6", false, 20]);
});

test("708.10: a face-down permanent that becomes a copy shows that only once it is face up", ({ alice }) => {
  const hidden = alice.creature("1/1", "", { faceDown: true });
  alice.effect(
    "Target creature becomes a copy of another target creature.",
    hidden,
    alice.creature("7/7", "Morph {0}"),
  );
  expect(size(hidden)).toBe("2/2");
  alice.turnFaceUp(hidden);
  expect(size(hidden)).toBe("7/7");
});

test("708.11: what happens as it is turned face up is done before state-based actions", ({ game, alice }) => {
  game.supplyMana();
  const hydra = alice.put("battlefield", "Hooded Hydra", { faceDown: true });
  alice.turnFaceUp(hydra);
  expect([size(hydra), game.stack.length]).toEqual(["5/5", 0]);
});
