import { expect, expectIllegal, size, test, tokens, tokensOf } from "../testing/kit.ts";

const does = (...effects) => ({ kind: "activated", cost: {}, effects });

test("701.46a adapt: it adds counters only if there are none", ({ alice }) => {
  const it = alice.activateAndResolve(alice.activateAndResolve(alice.creature("2/2", "{0}: Adapt 2.")));
  expect(size(it)).toBe("4/4");
  alice.effect("Remove all counters from target creature.", it);
  expect(size(alice.activateAndResolve(it))).toBe("4/4");
});

test("701.37a monstrosity: it works once, even if the counters go", ({ alice }) => {
  const it = alice.activateAndResolve(alice.creature("2/2", "{0}: Monstrosity 2."));
  expect(size(it)).toBe("4/4");
  alice.effect("Remove all counters from target creature.", it);
  expect(size(alice.activateAndResolve(it))).toBe("2/2");
});

test("701.47a amass: it makes one Army, which then grows and gains types", ({ alice }) => {
  alice.effect("Amass Orcs 2.");
  alice.effect("Amass Zombies 1.");
  expect(tokensOf(alice, "Orc", "Zombie", "Army")).toEqual(["3/3 B Orc Zombie Army"]);
});

test("701.39a bolster: the least toughness among its controller's creatures gets the counters", ({ alice, bob }) => {
  const [frail, tough, theirs] = [alice.creature("5/2"), alice.creature("1/3"), bob.creature("1/1")];
  alice.effect("Bolster 2.");
  expect([frail, tough, theirs].map(size)).toEqual(["7/4", "1/3", "1/1"]);
});

test("701.30a, 701.30b, 701.30d clash: the higher mana value wins, and a tie doesn't", ({ alice, bob }) => {
  alice.creature("2/2", "", { zone: "library", cost: "{3}" });
  for (const cost of ["{2}", "{3}"]) {
    bob.creature("2/2", "", { zone: "library", cost });
    alice.effect("Clash with an opponent. If you win, you gain 3 life.");
    alice.choose(false);
    bob.choose(false);
    expect(alice.life).toBe(23);
  }
});

test("701.40a, 701.40b manifest: a creature card turns face up for its mana cost, and no other", ({ alice }) => {
  const [land, it] = [alice.put("library", "Wastes"), alice.creature("5/5", "", { zone: "library", cost: "{G}" })];
  alice.effect("Manifest the top two cards of your library.");
  expect([size(it), size(land), it.faceDown]).toEqual(["2/2", "2/2", true]);
  expectIllegal(() => alice.turnFaceUp(land));
  alice.spend("{G}", () => alice.turnFaceUp(it));
  expect(size(it)).toBe("5/5");
});

test("701.58a, 701.58b cloak: it is manifested with ward", ({ alice }) => {
  const it = alice.creature("5/5", "", { zone: "library", cost: "{G}" });
  alice.effect("Cloak the top card of your library.");
  expect([size(it), it.has("ward")]).toEqual(["2/2", true]);
  alice.spend("{G}", () => alice.turnFaceUp(it));
  expect([size(it), it.has("ward")]).toEqual(["5/5", false]);
});

test("701.62a manifest dread: one of two cards is manifested, and the other goes to the graveyard", ({ alice }) => {
  const [second, top] = [
    alice.creature("2/2", "", { zone: "library" }),
    alice.creature("2/2", "", { zone: "library" }),
  ];
  alice.effect("Manifest dread.");
  alice.choose(second);
  expect([second.zone, second.faceDown, top.zone]).toEqual(["battlefield", true, "graveyard"]);
});

test("701.50a connive: only a nonland discard gives a counter", ({ alice }) => {
  const [it, spare] = [
    alice.creature("2/2", "{0}: This creature connives."),
    alice.creature("2/2", "", { zone: "hand" }),
  ];
  alice.activateAndResolve(it);
  alice.choose(spare);
  expect([size(it), alice.cards("hand")]).toEqual(["3/3", ["Wastes"]]);
  alice.activateAndResolve(it);
  expect([size(it), alice.cards("hand")]).toEqual(["3/3", ["Wastes"]]);
});

test("701.44a explore: a land goes to hand, and anything else gives a counter", ({ alice }) => {
  const it = alice.activateAndResolve(alice.creature("2/2", "{0}: This creature explores."));
  expect([size(it), alice.cards("hand")]).toEqual(["2/2", ["Wastes"]]);
  const top = alice.creature("2/2", "", { zone: "library" });
  alice.activateAndResolve(it);
  alice.choose(true);
  expect([size(it), top.zone]).toEqual(["3/3", "graveyard"]);
});

test("701.35a detain: it can't block or use its abilities until the detaining player's next turn", ({
  game,
  alice,
  bob,
}) => {
  const [it, attacker] = [bob.creature("2/2", `{0}: You gain 1 life.`), alice.creature()];
  alice.effect("Detain target creature.", it);
  alice.attack(attacker);
  game.resolveAll();
  expectIllegal(() => bob.block([it, attacker]));
  game.advanceTo("precombat main", bob);
  expectIllegal(() => bob.activate(it));
  expectIllegal(() => bob.attack(it));
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  bob.activateAndResolve(it);
  expect(bob.life).toBe(19);
});

test("701.57a discover: the card found may be cast free, or else goes to hand", ({ alice }) => {
  const [second, first, dear] = ["{1}", "{3}", "{4}"].map((cost) =>
    alice.creature("2/2", "", { zone: "library", cost }),
  );
  for (const casts of [true, false]) {
    alice.effect("Discover 3.");
    alice.choose(casts);
  }
  expect([first?.zone, second?.zone, dear?.zone]).toEqual(["battlefield", "hand", "library"]);
});

test("701.63a endure: it gets counters, or a Spirit of that size comes", ({ alice }) => {
  const it = alice.creature("2/2", "{0}: This creature endures 3.");
  for (const grows of [true, false]) {
    alice.activateAndResolve(it);
    alice.choose(grows);
  }
  expect([size(it), tokensOf(alice, "Spirit")]).toEqual(["5/5", ["3/3 W Spirit"]]);
});

test("701.43a exert: it misses one untap step", ({ game, alice }) => {
  const it = alice.creature("2/2", "", { tapped: true });
  alice.effect("Exert target creature you control.", it);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(it.tapped).toBe(true);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(it.tapped).toBe(false);
});

test("701.15 goad: it must attack, and someone else if it can", ({ game, alice, bob, carol }) => {
  const it = bob.creature();
  alice.effect("Goad target creature.", it);
  game.advanceTo("precombat main", bob);
  expectIllegal(() => bob.attack());
  expectIllegal(() => bob.attack([it, alice]));
  bob.attack([it, carol]);
  expect(it.attacking).toBe(true);
});

test("701.60a, 701.60c suspect: it has menace, and can't block", ({ game, alice, bob }) => {
  const [it, attacker] = [bob.creature(), alice.creature()];
  alice.effect("Suspect target creature.", it);
  expect(it.has("menace")).toBe(true);
  alice.attack(attacker);
  game.resolveAll();
  expectIllegal(() => bob.block([it, attacker]));
});

test("701.53a, 701.53b, 111.10i incubate: the Incubator transforms into a creature with its counters", ({ alice }) => {
  alice.effect("Incubate 3.");
  const it = alice.card("Incubator");
  expect([it.is("creature"), it.counters("+1/+1")]).toEqual([false, 3]);
  alice.activateAndResolve(it, { mana: "{2}" });
  expect(tokensOf(alice, "artifact", "Phyrexian")).toEqual(["3/3 colorless artifact Phyrexian"]);
});

test("701.16a, 111.10f investigate: the Clue is sacrificed for {2} to draw", ({ alice }) => {
  alice.effect("Investigate.");
  const clue = alice.activateAndResolve(alice.card("Clue"), { mana: "{2}" });
  expect([clue.exists, alice.cards("hand")]).toEqual([false, ["Wastes"]]);
});

test("701.36a populate: it copies one of its controller's creature tokens", ({ alice, bob }) => {
  alice.creature("3/3", "", { token: true });
  alice.creature();
  bob.creature("2/2", "", { token: true });
  alice.effect("Populate.");
  expect(tokens(alice).map(size)).toEqual(["3/3", "3/3"]);
});

test("701.34a proliferate: those chosen get one more of each kind", ({ alice, bob }) => {
  const [it, other] = [
    alice.creature("2/2", "", { counters: { "+1/+1": 2, charge: 1 } }),
    bob.creature("2/2", "", { counters: { "+1/+1": 1 } }),
  ];
  bob.addCounters("poison", 1);
  alice.effect("Proliferate.");
  alice.choose([it, bob]);
  expect([it.counters("+1/+1"), it.counters("charge"), other.counters("+1/+1"), bob.counters("poison")]).toEqual([
    3, 2, 1, 2,
  ]);
});

test("701.49 venture into the dungeon: it enters the top room, then follows an arrow", ({ alice, defineFaces }) => {
  const rooms =
    "Door — You gain 1 life. (Leads to: Pit, Vault)\nPit — You lose 5 life. (Leads to: Vault)\nVault — You gain 10 life.";
  const dungeon = defineFaces("normal", { name: "Damp Cellar", typeLine: "Dungeon", text: rooms });
  alice.effect("Venture into the dungeon.");
  alice.choose(dungeon);
  expect([alice.life, alice.cards("command")]).toEqual([21, [dungeon]]);
  alice.effect("Venture into the dungeon.");
  expectIllegal(() => alice.choose("Door"));
  alice.choose("Vault");
  expect([alice.life, alice.cards("command")]).toEqual([31, []]);
});

test("701.22a scry: the cards chosen go to the bottom", ({ alice }) => {
  const [second, top] = [
    alice.creature("2/2", "", { zone: "library" }),
    alice.creature("2/2", "", { zone: "library" }),
  ];
  alice.effect("Scry 2.");
  alice.choose([top]);
  alice.effect("Draw twenty cards.");
  alice.effect("Draw a card.");
  expect([second.zone, alice.cards("library")]).toEqual(["hand", [top.name]]);
});

test("701.25a surveil: the cards chosen go to the graveyard", ({ alice }) => {
  const [second, top] = [
    alice.creature("2/2", "", { zone: "library" }),
    alice.creature("2/2", "", { zone: "library" }),
  ];
  alice.effect("Surveil 2.");
  alice.choose([top]);
  alice.effect("Draw a card.");
  expect([second.zone, top.zone]).toEqual(["hand", "graveyard"]);
});

test("701.54a, 701.54c be tempted by the Ring: the emblem grows, and only the latest bearer has its gifts", ({
  game,
  alice,
  bob,
  defineData,
}) => {
  const ring = alice.put(
    "battlefield",
    defineData("Whisper", {
      types: ["artifact"],
      abilities: [does({ do: "action", action: "be tempted by the Ring" })],
    }),
  );
  const [first, second] = [alice.creature(), alice.creature()];
  const giant = bob.creature("3/3");
  for (const bearer of [first, first, first, second]) {
    alice.activateAndResolve(ring);
    alice.choose(bearer);
  }
  expect([first.is("legendary"), second.is("legendary")]).toEqual([false, true]);
  alice.attack(second);
  game.resolveAll();
  expect(alice.cards("graveyard")).toEqual(["Wastes"]);
  expectIllegal(() => bob.block([giant, second]), "509.1b");
  game.advanceTo("end");
  expect(bob.life).toBe(15);
});

test("701.43a exert: a borrowed creature untaps for its owner", ({ game, alice, bob, defineData }) => {
  const abilities = [
    { kind: "activated", cost: { tap: true, actions: [{ do: "action", action: "exert" }] }, effects: [] },
  ];
  const name = defineData("Runner", { types: ["creature"], power: 1, toughness: 1, abilities });
  const [own, borrowed] = [alice.put("battlefield", name), bob.put("battlefield", name)];
  alice.effect("Gain control of target creature until end of turn. It gains haste until end of turn.", borrowed);
  for (const card of [own, borrowed]) alice.activateAndResolve(card);
  game.advanceTo("upkeep", alice);
  expect([own.tapped, borrowed.tapped]).toEqual([true, false]);
});

test("701.66a earthbend: the land is a creature until it dies, and comes back tapped", ({ game, alice }) => {
  const land = alice.permanent("Land");
  alice.cast(alice.spell("Earthbend 3."), { targets: [land] });
  game.resolveAll();
  expect([land.power, land.has("haste"), land.is("land")]).toEqual([3, true, true]);
  alice.cast(alice.spell("Destroy target creature."), { targets: [land] });
  game.resolveAll();
  expect([land.zone, land.tapped, land.is("creature")]).toEqual(["battlefield", true, false]);
});

test("701.65a airbend: the card's owner may cast it for {2}", ({ game, alice, bob }) => {
  const elf = bob.creature("2/2", "Flash", { cost: "{7}" });
  alice.cast(alice.spell("Airbend target creature."), { targets: [elf] });
  game.resolveAll();
  alice.addMana("{C}{C}");
  expectIllegal(() => alice.cast(elf));
  bob.addMana("{C}{C}");
  bob.cast(elf);
  game.resolveAll();
  expect(elf.zone).toBe("battlefield");
});

for (const soldiers of [0, 1]) {
  test(`701.70a recruit: ${soldiers ? "a nonland card makes a" : "a land makes no"} Soldier`, ({ game, alice }) => {
    alice.permanent(soldiers ? "Artifact" : "Land", "", { zone: "library" });
    alice.cast(alice.spell("Recruit."));
    game.resolveAll();
    expect(alice.cards("battlefield").length).toBe(soldiers);
  });
}

test("701.71a empower Jace: the first time creates the token, and later times add to it", ({ alice }) => {
  const card = alice.permanent("Planeswalker — Jace", "", { loyalty: 4 });
  alice.effect("Empower Jace 2.");
  alice.effect("Empower Jace 3.");
  const jace = alice.card("Jace Token");
  expect([jace.counters("loyalty"), jace.colors, card.counters("loyalty"), alice.cards("battlefield").length]).toEqual([
    5,
    ["U"],
    4,
    2,
  ]);
  alice.activateAndResolve(jace, { ability: 1 });
  expect([jace.counters("loyalty"), alice.cards("hand").length]).toEqual([2, 1]);
});

test("701.72a, 205.1b assimilate: a permanent becomes its new controller's Borg, and keeps its card types", ({
  alice,
  bob,
}) => {
  const elf = bob.permanent("Enchantment Creature — Elf", "", { size: "2/2" });
  alice.effect("Assimilate target creature.", elf);
  expect([elf.controller, elf.power]).toEqual([alice, 3]);
  expect(["Borg", "artifact", "enchantment", "Elf"].map((type) => elf.is(type))).toEqual([true, true, true, false]);
});

test("701.72b assimilate: a card enters already an artifact, with its counter", ({ alice, bob }) => {
  alice.permanent("Enchantment", "Whenever an artifact you control enters, you gain 1 life.");
  const elf = bob.creature("2/2", "", { zone: "graveyard" });
  alice.effect("Assimilate target creature card from a graveyard.", elf);
  expect([elf.zone, elf.controller, elf.power, elf.is("Borg"), alice.life]).toEqual([
    "battlefield",
    alice,
    3,
    true,
    21,
  ]);
});

test("701.72c assimilate: a linked ability refers only to what its own object assimilated", ({ alice, bob }) => {
  const queen = alice.permanent(
    "Artifact",
    "{0}: Assimilate target creature.\nCreatures assimilated with this artifact have flying.",
  );
  const [own, other] = [bob.creature(), bob.creature()];
  alice.activateAndResolve(queen, { targets: [own] });
  alice.effect("Assimilate target creature.", other);
  expect([own.has("flying"), other.has("flying")]).toEqual([true, false]);
});
