import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("702.8a flash: it can be cast in an opponent's turn", ({ bob }) => {
  expectIllegal(() => bob.cast(bob.creature("2/2", "", { zone: "hand" })));
  expect(bob.castAndResolve(bob.creature("2/2", "Flash", { zone: "hand" })).zone).toBe("battlefield");
});

test("702.61a, 702.61b split second: only mana abilities can answer it", ({ alice, bob }) => {
  const [answer, idol] = [
    bob.spell("You gain 1 life."),
    bob.permanent("Artifact", `{0}: You gain 1 life.\n{T}: Add {G}.`),
  ];
  alice.cast(alice.spell(`Split second\nYou gain 1 life.`));
  expectIllegal(() => bob.cast(answer), "702.61");
  expectIllegal(() => bob.activate(idol, { ability: 0 }), "702.61");
  bob.activate(idol, { ability: 1 });
  expect(bob.manaPool).toBe("{G}");
});

test("702.40a storm: it is copied for each earlier spell, whoever cast it", ({ alice, bob }) => {
  alice.effect("Each opponent loses 1 life.");
  bob.castAndResolve(bob.spell("You gain 1 life."));
  alice.effect(`You gain 1 life.\nStorm`);
  expect(alice.life).toBe(23);
});

test("702.85a cascade: it finds the first cheaper nonland card, and casts it free", ({ alice }) => {
  const [cheap, equal] = [
    alice.creature("2/2", "", { zone: "library", cost: "{2}" }),
    alice.creature("2/2", "", { zone: "library", cost: "{3}" }),
  ];
  alice.put("library", "Wastes");
  alice.castAndResolve(alice.spell(`Cascade\nYou gain 1 life.`, { cost: "{3}" }), { mana: "{3}" });
  alice.choose(true);
  expect([cheap.zone, equal.zone, alice.cards("exile")]).toEqual(["battlefield", "library", []]);
  alice.effect("Draw two cards.");
  expect(equal.zone).toBe("library");
});

test("702.108a prowess: only its controller's noncreature spells count", ({ alice, bob }) => {
  const it = alice.creature("2/2", "Prowess");
  alice.castAndResolve(alice.creature("2/2", "", { zone: "hand" }));
  bob.castAndResolve(bob.spell("You gain 1 life."));
  alice.effect("You gain 1 life.");
  expect(size(it)).toBe("3/3");
});

test("702.101a extort: it drains each opponent", ({ game, alice, bob, carol }) => {
  alice.creature("2/2", "Extort");
  alice.addMana("{B}");
  alice.cast(alice.creature("2/2", "", { zone: "hand" }));
  game.resolveAll();
  alice.choose(true);
  expect([alice.life, bob.life, carol.life, alice.manaPool]).toEqual([22, 19, 19, ""]);
});

test("702.88a rebound: it is cast again in the next upkeep, and only once", ({ game, alice }) => {
  const it = alice.effect(`You gain 1 life.\nRebound`);
  expect(it.zone).toBe("exile");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(true);
  expect([alice.life, it.zone]).toEqual([22, "graveyard"]);
});

test("702.62a suspend: it is cast free with its last time counter, and has haste", ({ game, alice }) => {
  const it = alice.creature("2/2", "Suspend 2—{R}", { zone: "hand", cost: "{6}" });
  alice.spend("{R}", () => alice.use(it, "suspend"));
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([it.zone, it.counters("time")]).toEqual(["exile", 1]);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(true);
  expect([it.zone, it.has("haste")]).toEqual(["battlefield", true]);
});

test("702.143a foretell: it is exiled for {2}, and cast on a later turn", ({ game, alice, bob }) => {
  const it = alice.spell(`You gain 1 life.\nForetell {W}`, { cost: "{6}" });
  alice.spend("{2}", () => alice.use(it, "foretell"));
  expect([it.zone, it.faceDown]).toEqual(["exile", true]);
  expectIllegal(() => alice.castAndResolve(it, { mana: "{W}" }));
  game.advanceTo("upkeep", bob);
  expect([alice.castAndResolve(it, { mana: "{W}" }).zone, alice.life]).toEqual(["graveyard", 21]);
});

test("702.170a, 702.170d plot: it is cast free on a later turn, as a sorcery", ({ game, alice }) => {
  const it = alice.spell(`You gain 1 life.\nPlot {1}`, { cost: "{6}" });
  alice.spend("{1}", () => alice.use(it, "plot"));
  expectIllegal(() => alice.cast(it));
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expectIllegal(() => alice.cast(it));
  game.advanceTo("precombat main");
  expect([alice.castAndResolve(it).zone, alice.life]).toEqual(["graveyard", 21]);
});

test("702.35a madness: it can be cast as it is discarded", ({ game, alice }) => {
  const it = alice.creature("2/2", "Madness {R}", { zone: "hand", cost: "{6}" });
  alice.addMana("{R}");
  alice.cast(alice.spell("Discard a card."));
  game.resolveAll();
  expect(it.zone).toBe("exile");
  alice.choose(true);
  expect([it.zone, alice.manaPool]).toEqual(["battlefield", ""]);
});

test("702.35a madness: uncast, it goes to the graveyard", ({ alice }) => {
  const it = alice.creature("2/2", "Madness {0}", { zone: "hand", cost: "{6}" });
  alice.effect("Discard a card.");
  alice.choose(false);
  expect(it.zone).toBe("graveyard");
});

test("702.94a miracle: only the turn's first card can be cast for it", ({ game, alice }) => {
  const [second, first] = [
    alice.creature("2/2", "Miracle {0}", { zone: "library", cost: "{6}" }),
    alice.creature("2/2", "Miracle {0}", { zone: "library", cost: "{6}" }),
  ];
  alice.effect("Draw two cards.");
  alice.choose(true);
  alice.choose(true);
  game.resolveAll();
  expect([first.zone, second.zone]).toEqual(["battlefield", "hand"]);
});

test("702.94a miracle: a card that isn't revealed doesn't trigger", ({ game, alice }) => {
  const it = alice.creature("2/2", "Miracle {0}", { zone: "library", cost: "{6}" });
  game.advanceTo("draw", alice);
  alice.choose(false);
  expect([it.zone, game.stack.length, alice.revealed]).toEqual(["hand", 0, []]);
});
