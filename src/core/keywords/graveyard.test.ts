import { expect, expectIllegal, size, test, tokens, tokensOf } from "../testing/kit.ts";

test("702.141a encore: a hasty copy must attack each opponent, and all go at the end step", ({
  game,
  alice,
  bob,
  carol,
}) => {
  alice.activateAndResolve(alice.creature("2/2", "Encore {1}", { zone: "graveyard" }), { mana: "{1}" });
  const [first, second] = tokens(alice);
  expectIllegal(() => alice.attack([first, bob], [second, bob]), "508.1d");
  game.advanceTo("end");
  expect([bob.life, carol.life, game.stack.length]).toEqual([18, 18, 1]);
  game.resolve();
  expect(tokens(alice)).toEqual([]);
});

test("702.180a, 702.180b harmonize: a tapped creature's power comes off the cost, and the card is exiled", ({
  game,
  alice,
}) => {
  const [elf, card] = [alice.creature(), alice.spell("You gain 1 life.\nHarmonize {3}{G}", { zone: "graveyard" })];
  alice.addMana("{1}{G}");
  alice.cast(card);
  alice.choose(elf);
  game.resolve();
  expect([elf.tapped, card.zone, alice.manaPool]).toEqual([true, "exile", ""]);
});

test("702.34a flashback: it is cast from the graveyard, and exiled even if countered", ({ alice, bob }) => {
  const it = alice.spell(`You gain 1 life.\nFlashback {2}`, { zone: "graveyard" });
  alice.spend("{2}", () => alice.cast(it));
  bob.castAndResolve(bob.spell("Counter target spell."), { targets: [it] });
  expect([it.zone, alice.life]).toEqual(["exile", 20]);
});

test("702.133a jump-start: it costs a card as well, and is exiled", ({ alice }) => {
  const it = alice.spell(`You gain 1 life.\nJump-start`, { zone: "graveyard", cost: "{1}" });
  expectIllegal(() => alice.castAndResolve(it, { mana: "{1}" }));
  const spare = alice.creature("2/2", "", { zone: "hand" });
  alice.castAndResolve(it, { mana: "{1}" });
  expect([it.zone, spare.zone, alice.life]).toEqual(["exile", "graveyard", 21]);
});

test("702.81a retrace: it costs a land card as well, and stays in the graveyard", ({ alice }) => {
  const it = alice.spell(`You gain 1 life.\nRetrace`, { zone: "graveyard", cost: "{1}" });
  alice.creature("2/2", "", { zone: "hand" });
  expectIllegal(() => alice.castAndResolve(it, { mana: "{1}" }));
  const land = alice.put("hand", "Wastes");
  alice.castAndResolve(it, { mana: "{1}" });
  expect([it.zone, land.zone, alice.life]).toEqual(["graveyard", "graveyard", 21]);
});

test("702.138a escape: it exiles other cards, and isn't exiled itself", ({ alice }) => {
  const it = alice.spell(`You gain 1 life.\nEscape—{2}, Exile two other cards from your graveyard.`, {
    zone: "graveyard",
  });
  alice.put("graveyard", "Wastes");
  expectIllegal(() => alice.castAndResolve(it, { mana: "{2}" }));
  alice.put("graveyard", "Wastes");
  alice.castAndResolve(it, { mana: "{2}" });
  expect([it.zone, alice.cards("exile"), alice.life]).toEqual(["graveyard", ["Wastes", "Wastes"], 21]);
});

test("702.187b mayhem: it can be cast only if discarded this turn", ({ alice }) => {
  expectIllegal(() =>
    alice.castAndResolve(alice.creature("2/2", "Mayhem {1}", { zone: "graveyard", cost: "{6}" }), { mana: "{1}" }),
  );
  const it = alice.creature("2/2", "Mayhem {1}", { zone: "hand", cost: "{6}" });
  alice.effect("Discard a card.");
  expect(alice.castAndResolve(it, { mana: "{1}" }).zone).toBe("battlefield");
});

test("702.127a aftermath: that half is cast only from the graveyard, and exiled", ({ alice, defineFaces }) => {
  const it = alice.put(
    "hand",
    defineFaces(
      "split",
      { name: "Ebb", manaCost: "{0}", text: "You gain 1 life." },
      { name: "Flood", manaCost: "{0}", text: "Aftermath\nYou gain 5 life." },
    ),
  );
  expectIllegal(() => alice.cast(it, { face: "Flood" }));
  alice.castAndResolve(it, { face: "Ebb" });
  expectIllegal(() => alice.cast(it, { face: "Ebb" }));
  expect([alice.castAndResolve(it, { face: "Flood" }).zone, alice.life]).toEqual(["exile", 26]);
});

test("702.146a, 702.146b disturb: it is cast transformed from the graveyard", ({ alice, defineFaces }) => {
  const front = {
    name: "Old Miller",
    manaCost: "{5}",
    typeLine: "Creature — Human",
    text: "Disturb {1}",
    power: "1",
    toughness: "1",
  };
  const back = { name: "Mill Ghost", typeLine: "Creature — Spirit", power: "3", toughness: "3" };
  const it = alice.castAndResolve(alice.put("graveyard", defineFaces("transform", front, back)), { mana: "{1}" });
  expect([it.zone, it.name, it.manaValue]).toEqual(["battlefield", "Mill Ghost", 5]);
});

test("702.52a dredge: a draw may be replaced by milling and returning it", ({ alice }) => {
  const it = alice.creature("2/2", "Dredge 3", { zone: "graveyard" });
  alice.effect("Draw a card.");
  alice.choose(true);
  expect([alice.cards("hand"), alice.cards("library").length]).toEqual([[it.name], 17]);
});

test("702.128a embalm: it makes a white Zombie copy with no mana cost", ({ alice }) => {
  const it = alice.activateAndResolve(alice.creature("2/2", "Embalm {2}", { zone: "graveyard", cost: "{G}" }), {
    mana: "{2}",
  });
  expect([it.zone, tokensOf(alice, "Zombie", "Elf"), tokens(alice)[0]?.manaValue]).toEqual([
    "exile",
    ["2/2 W Zombie Elf"],
    0,
  ]);
});

test("702.129a eternalize: it makes a 4/4 black Zombie copy with no mana cost", ({ alice }) => {
  const it = alice.activateAndResolve(alice.creature("2/2", "Eternalize {2}", { zone: "graveyard", cost: "{G}" }), {
    mana: "{2}",
  });
  expect([it.zone, tokensOf(alice, "Zombie", "Elf"), tokens(alice)[0]?.manaValue]).toEqual([
    "exile",
    ["4/4 B Zombie Elf"],
    0,
  ]);
});

test("702.97a scavenge: its power becomes counters", ({ alice }) => {
  const heir = alice.creature();
  const it = alice.activateAndResolve(alice.creature("3/1", "Scavenge {1}", { zone: "graveyard" }), {
    mana: "{1}",
    targets: [heir],
  });
  expect([it.zone, size(heir)]).toEqual(["exile", "5/5"]);
});

test("702.84a unearth: it has haste, and is exiled in the end step or on leaving", ({ game, alice, bob }) => {
  const [first, second] = [
    alice.creature("2/2", "Unearth {0}", { zone: "graveyard" }),
    alice.creature("2/2", "Unearth {0}", { zone: "graveyard" }),
  ];
  alice.effect("Destroy target permanent.", alice.activateAndResolve(first));
  alice.playCombat(alice.activateAndResolve(second));
  expect([first.zone, second.zone]).toEqual(["exile", "battlefield"]);
  game.advanceTo("end");
  alice.choose([first, second]);
  game.resolveAll();
  expect([first.zone, second.zone, bob.life]).toEqual(["exile", "exile", 18]);
});

const BEAMED = "You gain 3 life.\nBeam me up {U}";

test("702.196a beam me up: it is cast from the graveyard by returning a creature, and then exiled", ({ alice }) => {
  const [spell, crew] = [alice.spell(BEAMED, { zone: "graveyard", cost: "{5}" }), alice.creature()];
  alice.castAndResolve(spell, { mana: "{U}" });
  expect([alice.life, crew.zone, spell.zone]).toEqual([23, "hand", "exile"]);
});

test("702.196b beam me up: a creature that can't be beamed up can't pay for it", ({ game, alice }) => {
  game.supplyMana();
  const [spell, stuck] = [
    alice.spell(BEAMED, { zone: "graveyard" }),
    alice.creature("2/2", "This creature can't be beamed up."),
  ];
  expectIllegal(() => alice.cast(spell), "601.2h");
  const crew = alice.creature();
  alice.castAndResolve(spell);
  expect([stuck.zone, crew.zone]).toEqual(["battlefield", "hand"]);
});
