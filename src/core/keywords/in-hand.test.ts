import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const EXILED = { ref: "all", filter: { zone: "exile" } } as const;
const ARCANE = "Instant — Arcane";

test("702.29b, 702.53b, 702.77b: an ability that works only in the hand is still there on the battlefield", ({
  alice,
}) => {
  const cards = ["Cycling {1}", "Transmute {1}", "Reinforce 1—{1}"].map((text) => alice.creature("2/2", text));
  alice.permanent("Enchantment", "Creatures with no abilities get +2/+2.");
  expect([...cards, alice.creature()].map(size)).toEqual(["2/2", "2/2", "2/2", "4/4"]);
});

test("702.29c: an ability of the cycled card triggers from wherever it went", ({ alice }) => {
  alice.put("battlefield", "Rest in Peace");
  const it = alice.activateAndResolve(alice.spell("Cycling {0}\nWhen you cycle this card, you gain 2 life."));
  expect([it.zone, alice.life]).toEqual(["exile", 22]);
});

test("702.29d, 702.29f: typecycling is cycling, and cycling is one trigger for cycling or discarding", ({
  alice,
  bob,
}) => {
  alice.permanent("Enchantment", "Whenever you cycle or discard a card, you gain 1 life.");
  bob.permanent("Enchantment", "Whenever a player cycles a card, you gain 1 life.");
  alice.activateAndResolve(alice.creature("2/2", "Elfcycling {0}", { zone: "hand" }));
  expect([alice.life, bob.life]).toEqual([21, 21]);
});

test("702.35c: an effect that refers to the discarded card finds it after madness", ({ alice }) => {
  const it = alice.creature("2/2", "Madness {9}", { zone: "hand" });
  alice.permanent("Enchantment", "Whenever you discard a card, exile that card from your graveyard.");
  alice.effect("Discard a card.");
  alice.choose([it]);
  expect(it.zone).toBe("exile");
});

test("702.37d, 702.168c: a card without morph or disguise can't be cast face down", ({ game, alice }) => {
  game.supplyMana();
  const it = alice.creature("2/2", "", { zone: "hand" });
  for (const using of ["morph", "disguise"]) expectIllegal(() => alice.cast(it, { using }), "601.3");
});

test("702.47a example: a spliced card can be discarded to pay for the spell", ({ game, alice }) => {
  const it = alice.spell("You gain 1 life.\nSplice onto Arcane {0}");
  alice.cast(
    alice.spell("As an additional cost to cast this spell, discard a card.\nYou gain 2 life.", { type: ARCANE }),
  );
  alice.choose([it]);
  game.resolveAll();
  expect([it.zone, alice.life]).toEqual(["graveyard", 23]);
});

test("702.47c example: spliced text is the blue spell's, so protection from red doesn't stop it", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const [ray, knight] = [alice.put("hand", "Glacial Ray"), bob.creature("2/2", "Protection from red")];
  alice.castFromHand("Reach Through Mists", { targets: [knight] });
  alice.choose([ray]);
  game.resolveAll();
  expect(knight.zone).toBe("graveyard");
});

test("702.47d, 702.47e: a spliced target can make the whole spell fail, and the text is gone afterwards", ({
  game,
  alice,
  bob,
}) => {
  const [it, elf] = [alice.spell("Tap target creature.\nSplice onto Arcane {0}"), bob.creature()];
  const host = alice.spell("You gain 2 life.", { type: ARCANE });
  alice.cast(host);
  alice.choose([it]);
  elf.destroy();
  game.resolveAll();
  expect(alice.life).toBe(20);
  it.moveTo("exile");
  host.moveTo("hand");
  alice.castAndResolve(host);
  expect(alice.life).toBe(22);
});

test(
  "702.49b, 702.49c: a Ninja stays revealed, and attacks what the returned creature did",
  ({ game, alice, bob, carol }) => {
    const [it, scout] = [alice.creature("3/3", "Ninjutsu {0}", { zone: "hand" }), alice.creature()];
    alice.attack([scout, carol]);
    game.advanceTo("declare blockers");
    expect(bob.canLookAt(it)).toBe(false);
    alice.activate(it);
    expect(bob.canLookAt(it)).toBe(true);
    game.advanceTo("end of combat");
    expect([bob.life, carol.life]).toEqual([20, 17]);
  },
  { players: 3 },
);

test("702.57a, 702.57b: forecast works once in its owner's upkeep, and shows the card until that ends", ({
  game,
  alice,
  bob,
}) => {
  const it = alice.creature("2/2", "Forecast — {0}, Reveal this card from your hand: You gain 1 life.", {
    zone: "hand",
  });
  expectIllegal(() => alice.activate(it), "602.5");
  game.advanceTo("upkeep", alice);
  alice.activateAndResolve(it);
  expect([alice.life, alice.canActivate(it), bob.canLookAt(it)]).toEqual([21, false, true]);
  game.advanceTo("draw");
  expect(bob.canLookAt(it)).toBe(false);
});

test("702.94b: a miracle stays revealed until its ability has resolved", ({ game, alice, bob }) => {
  const it = alice.creature("2/2", "Miracle {0}", { zone: "library" });
  game.advanceTo("draw", alice);
  alice.choose(true);
  expect(bob.canLookAt(it)).toBe(true);
  game.resolve();
  alice.choose(false);
  expect(bob.canLookAt(it)).toBe(false);
});

test("702.62b: a card with suspend and no time counter isn't suspended", ({ game, alice }) => {
  const it = alice.creature("2/2", "Suspend 1—{0}", { zone: "exile" });
  game.advanceTo("upkeep", alice);
  expect([game.stack.length, it.zone]).toEqual([0, "exile"]);
});

test("702.62c: a card that can't be cast can't be suspended", ({ alice, bob }) => {
  bob.permanent("Enchantment", "Creature spells can't be cast.");
  expectIllegal(() => alice.use(alice.creature("2/2", "Suspend 1—{0}", { zone: "hand" }), "suspend"), "702.62c");
});

test("702.62d, 702.88b: a spell cast by suspend or rebound still pays cost increases", ({ game, alice, bob }) => {
  alice.use(alice.spell("You gain 1 life.\nSuspend 1—{0}"), "suspend");
  alice.effect("You gain 1 life.\nRebound");
  bob.permanent("Enchantment", "Spells cost {1} more to cast.");
  game.advanceTo("upkeep", alice);
  alice.choose([]);
  game.resolveAll();
  expect([alice.life, alice.cards("exile").length]).toEqual([21, 2]);
});

test("702.143c: a foretold card is a foretold spell, whatever it is cast for", ({ alice, defineData }) => {
  const it = alice.spell("If this spell was foretold, you gain 3 life.\nForetell {5}", { cost: "{1}" });
  alice.spend("{2}", () => alice.use(it, "foretell"));
  alice.put(
    "battlefield",
    defineData("Gate", {
      types: ["artifact"],
      abilities: [{ kind: "static", affects: EXILED, changes: [{ change: "rule", rule: "may play" }] }],
    }),
  );
  alice.castAndResolve(it, { mana: "{1}" });
  expect(alice.life).toBe(23);
});

test(
  "702.143f: a foretold card is revealed when its owner leaves the game",
  ({ alice }) => {
    const it = alice.spell("You gain 1 life.\nForetell {1}", { name: "Omen" });
    alice.spend("{2}", () => alice.use(it, "foretell"));
    alice.concede();
    expect(alice.revealed).toEqual(["Omen"]);
  },
  { players: 3 },
);

test("702.170d: a plotted card needs no plot ability to be cast", ({ game, alice, defineData }) => {
  const it = alice.spell("You gain 1 life.", { zone: "exile", cost: "{6}" });
  alice.castAndResolve(
    alice.put(
      "hand",
      defineData("Scheme", {
        types: ["instant"],
        abilities: [{ kind: "spell", effects: [{ do: "mark", what: EXILED, mark: "plotted" }] }],
      }),
    ),
  );
  game.advanceTo("precombat main", alice);
  expect(alice.castAndResolve(it).zone).toBe("graveyard");
});

test("702.52b: dredge isn't offered with too few cards to mill", ({ alice }) => {
  const it = alice.creature("2/2", "Dredge 3", { zone: "graveyard" });
  alice.setLibrary(["Wastes", "Wastes"]);
  alice.draw();
  expect([it.zone, alice.cards("hand")]).toEqual(["graveyard", ["Wastes"]]);
});
