import { expect, scenario } from "judgecall";

export const about = "Wear // Tear";

export const naming = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const card = bob.put("hand", "Wear // Tear");
  const therapy = alice.put("hand", "Cabal Therapy");
  const ring = alice.put("battlefield", "Sol Ring");
  const anthem = alice.put("battlefield", "Glorious Anthem");
  expect(
    bob.canCast(card, { face: "Wear // Tear", targets: [ring, anthem] }),
    "Bob holds a card that he could cast as both Wear and Tear",
  ).toBe(true);

  alice.cast(therapy, { targets: [bob] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose("Wear // Tear")),
    "Alice can't name both halves",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Wear")),
    "She could name Wear",
  ).toBe(true);
  alice.choose("Tear");
  expect(card.zone, "She names Tear, and Bob discards the card").toBe("graveyard");
});

export const fusedForFree = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  const card = alice.put("hand", "Wear // Tear");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.cast(card, { using: "free", face: "Wear // Tear", targets: [ring, anthem] });
  game.resolveAll();
  expect([ring.zone, anthem.zone], "With no mana, Alice casts both halves").toEqual(["graveyard", "graveyard"]);
});

export const onlyFromHand = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Future Sight");
  const card = alice.put("library", "Wear // Tear");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  expect(
    alice.canCast(card, { face: "Wear // Tear", targets: [ring, anthem] }),
    "From the top of her library, Alice can't cast both halves",
  ).toBe(false);
  expect(
    [alice.canCast(card, { face: "Wear" }), alice.canCast(card, { face: "Tear" })],
    "She can cast either one",
  ).toEqual([true, true]);
  card.moveTo("hand");
  expect(
    alice.canCast(card, { face: "Wear // Tear", targets: [ring, anthem] }),
    "From her hand, she could cast both",
  ).toBe(true);
});

export const oneHalf = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const card = alice.put("hand", "Wear // Tear");
  const anthem = bob.put("battlefield", "Glorious Anthem");
  const ring = bob.put("battlefield", "Sol Ring");
  expect(card.colors, "In Alice's hand, the card is white and red").toEqual(["W", "R"]);

  alice.cast(card, { face: "Tear", targets: [anthem] });
  expect([card.name, card.colors, card.manaValue], "Cast as Tear, it is just a white spell with mana value 1").toEqual([
    "Tear",
    ["W"],
    1,
  ]);
  game.resolveAll();
  expect([anthem.zone, ring.zone], "It does only what Tear says").toEqual(["graveyard", "battlefield"]);
});

export const multicoloredHalves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wear = alice.put("hand", "Wear // Tear");
  const ring = bob.put("battlefield", "Sol Ring");
  const ready = alice.put("hand", "Ready // Willing");
  const willing = alice.put("hand", "Ready // Willing");
  const both = alice.put("hand", "Ready // Willing");
  expect(ready.colors, "In Alice's hand, Ready // Willing is multicolored").toEqual(["W", "B", "G"]);

  alice.cast(ready, { face: "Ready" });
  alice.cast(willing, { face: "Willing" });
  alice.cast(both, { face: "Ready // Willing" });
  expect([ready.colors, willing.colors, both.colors], "It is multicolored as either half, and fused").toEqual([
    ["W", "G"],
    ["W", "B"],
    ["W", "B", "G"],
  ]);
  alice.cast(wear, { face: "Wear", targets: [ring] });
  expect(wear.colors, "Wear, by contrast, is only red").toEqual(["R"]);
});

export const fused = scenario(({ alice, bob }) => {
  const card = alice.put("hand", "Wear // Tear");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.addMana("{R}{R}{R}");
  expect(alice.canCast(card, { face: "Wear // Tear" }), "Three red mana can't pay for both halves").toBe(false);
  alice.addMana("{W}");
  alice.cast(card, { face: "Wear // Tear", targets: [ring, anthem] });
  expect([alice.manaPool, card.manaValue], "Alice pays {1}{R} and {W} for a spell with mana value 3").toEqual([
    "{R}",
    3,
  ]);
  expect(card.colors, "The fused spell is white and red").toEqual(["W", "R"]);
});

export const leftFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const card = alice.put("hand", "Wear // Tear");
  const ring = bob.put("battlefield", "Sol Ring");
  const peace = bob.put("battlefield", "Rest in Peace");

  alice.cast(card, { face: "Wear // Tear", targets: [ring, peace] });
  game.resolveAll();
  expect(ring.zone, "Rest in Peace is still there when Sol Ring is destroyed, and exiles it").toBe("exile");
  expect(card.zone, "Then it is destroyed too, so the spell reaches the graveyard").toBe("graveyard");
});

export const oneTargetIllegal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const card = alice.put("hand", "Wear // Tear");
  const thopter = bob.put("battlefield", "Ornithopter");
  const anthem = bob.put("battlefield", "Glorious Anthem");
  const defense = bob.put("hand", "Blossoming Defense");

  alice.cast(card, { face: "Wear // Tear", targets: [thopter, anthem] });
  bob.cast(defense, { targets: [thopter] });
  game.resolveAll();
  expect([thopter.zone, anthem.zone], "The hexproof Ornithopter is spared, and the Anthem is destroyed").toEqual([
    "battlefield",
    "graveyard",
  ]);
});

export const bothTargetsIllegal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const card = alice.put("hand", "Wear // Tear");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.cast(card, { face: "Wear // Tear", targets: [ring, anthem] });
  bob.put("battlefield", "Privileged Position", { asEffect: true });
  game.resolveAll();
  expect([card.zone, ring.zone, anthem.zone], "Both targets gain hexproof, and neither is destroyed").toEqual([
    "graveyard",
    "battlefield",
    "battlefield",
  ]);
});

export const sameTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const card = alice.put("hand", "Wear // Tear");
  const bident = bob.put("battlefield", "Bident of Thassa");

  alice.cast(card, { face: "Wear // Tear", targets: [bident, bident] });
  expect(game.stack[0]?.targets, "The Bident, an enchantment artifact, is the target of both halves").toEqual([
    bident,
    bident,
  ]);
});
