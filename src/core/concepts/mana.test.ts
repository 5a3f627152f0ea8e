import { expect, expectIllegal, test } from "../testing/kit.ts";

const DOUBLER = "If you tap a permanent for mana, it produces twice as much of that mana instead.";

test("106.1, 106.3, 106.4, 118.3a: a spell adds mana, a cost removes some, and the rest is lost as the phase ends", ({
  game,
  alice,
}) => {
  alice.effect("Add {B}{B}{B}.");
  alice.castAndResolve(alice.spell("You gain 1 life.", { cost: "{B}" }));
  expect(alice.manaPool).toBe("{B}{B}");
  game.advanceTo("beginning of combat");
  expect(alice.manaPool).toBe("");
});

test("106.1a, 106.1b: mana of any color is one of five, and colorless is a sixth type", ({ game, alice }) => {
  alice.effect("Add one mana of any color.");
  expect(game.question.options.length).toBe(5);
  expectIllegal(() => alice.choose("C"));
  alice.choose("G");
  alice.effect("Add {C}.");
  expect(alice.manaPool).toBe("{G}{C}");
});

test("106.6a, 106.12b: mana that a replacement adds has the same restriction", ({ alice }) => {
  alice.permanent("Enchantment", DOUBLER);
  alice.activate(alice.permanent("Land", "{T}: Add {G}. Spend this mana only to cast a creature spell."));
  expectIllegal(() => alice.cast(alice.spell("You gain 1 life.", { cost: "{G}" })));
  expect(alice.manaPool).toBe("{G}{G}");
});

test("106.12, 106.12a: only a mana ability with {T} that makes mana taps a permanent for mana", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever you tap a land for mana, you gain 1 life.");
  for (const text of [
    "Sacrifice this land: Add {G}.",
    "{T}: You gain 4 life.",
    "{T}: Add {G} for each creature you control.",
    "{T}: Add {G}.",
  ])
    alice.activateAndResolve(alice.permanent("Land", text));
  expect(alice.life).toBe(25);
});

test("107.4, 107.4a, 107.4b, 107.4c, 202.1a: each symbol of a cost takes its own type of mana, and a number takes any", ({
  alice,
}) => {
  const payable = (cost) => alice.canCast(alice.spell("You gain 1 life.", { cost }));
  alice.addMana("{R}{G}");
  expect(["{R}{G}", "{2}", "{R}{R}", "{C}", "{3}"].map(payable)).toEqual([true, true, false, false, false]);
  alice.addMana("{C}");
  expect(["{2}{C}", "{W}", "{C/W}"].map(payable)).toEqual([true, false, true]);
});

test("107.4h, 205.4g: only mana from a snow source pays {S}, and no generic reduction removes it", ({ alice }) => {
  alice.permanent("Enchantment", "Spells you cast cost {1} less to cast.");
  alice.permanent("Land — Forest", "", { name: "Snow-Dusted Wood" });
  const spell = alice.spell("You gain 1 life.", { cost: "{S}" });
  expectIllegal(() => alice.cast(spell));
  alice.permanent("Snow Land — Island");
  expect(alice.castAndResolve(spell).zone).toBe("graveyard");
});

test("107.5, 118.3: {T} can't be paid by a tapped permanent or a new creature", ({ alice }) => {
  const text = "{T}: You gain 1 life.";
  expectIllegal(() => alice.activate(alice.creature("1/1", text, { summoningSick: true })));
  const relic = alice.activateAndResolve(alice.permanent("Artifact", text, { summoningSick: true }));
  expect(relic.tapped).toBe(true);
  expectIllegal(() => alice.activate(relic));
});

test("107.6: {Q} can't be paid by an untapped permanent or a new creature", ({ alice }) => {
  const text = "{Q}: You gain 1 life.";
  expectIllegal(() => alice.activate(alice.creature("1/1", text, { summoningSick: true, tapped: true })));
  const elf = alice.activateAndResolve(alice.creature("1/1", text, { tapped: true }));
  expect(elf.tapped).toBe(false);
  expectIllegal(() => alice.activate(elf));
});

test("107.14: {E} is got and paid as an energy counter", ({ alice }) => {
  const relic = alice.permanent("Artifact", "Pay {E}{E}: You gain 1 life.");
  alice.effect("You get {E}{E}{E}.");
  alice.activateAndResolve(relic);
  expect(alice.energy).toBe(1);
  expectIllegal(() => alice.activate(relic));
});

test("106.6 example, 701.10f: mana that is doubled has no restriction", ({ alice }) => {
  alice.effect("Add {R}{G}. Spend this mana only to cast creature spells.");
  alice.addMana("{C}{C}{C}");
  alice.activate(alice.put("battlefield", "Doubling Cube"));
  expect(alice.manaPool).toBe("{R}{R}{G}{G}");
  expect(["{R}{G}", "{R}{R}"].map((cost) => alice.canCast(alice.spell("Draw a card.", { cost })))).toEqual([
    true,
    false,
  ]);
});

test("106.8, 106.9, 106.10, 106.11: added as mana, a hybrid symbol is either half, a Phyrexian one its color, and the rest colorless", ({
  game,
  alice,
}) => {
  alice.effect(
    "Add mana equal to target artifact's mana cost.",
    alice.permanent("Artifact", "", { cost: "{1}{S}{2/W}{G/P}" }),
  );
  expect(game.question.options.length).toBe(2);
  alice.choose("GCCCC");
  expect(alice.manaPool).toBe("{G}{C}{C}{C}{C}");
});

test("107.4g: {H} is any Phyrexian symbol", ({ game, alice }) => {
  game.supplyMana();
  alice.permanent("Artifact", "Whenever you cast a spell with {H} in its mana cost, draw a card.");
  for (const cost of ["{G/P}", "{W/U/P}", "{W/U}"]) alice.castAndResolve(alice.spell("You gain 1 life.", { cost }));
  expect(alice.cards("hand").length).toBe(2);
});
