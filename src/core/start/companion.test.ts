import { expect, expectIllegal, test } from "../testing/kit.ts";

const LURRUS = "Lurrus of the Dream-Den";

test("702.139a, 116.2g: {3} puts the companion into the hand at once, only as a sorcery and only once", ({
  game,
  alice,
}) => {
  game.startAt("upkeep");
  const lurrus = alice.revealCompanion(LURRUS);
  expect([lurrus.zone, alice.revealed, alice.canCast(lurrus)]).toEqual(["outside", [LURRUS], false]);
  expectIllegal(() => alice.use(lurrus, "companion"), "116.2g");
  game.advanceTo("precombat main");
  expect(game.isLegal(() => alice.use(lurrus, "companion"))).toBe(false);
  alice.spend("{C}{C}{C}", () => alice.use(lurrus, "companion"));
  expect([lurrus.zone, game.stack.length]).toEqual(["hand", 0]);
});

test("702.139c: once it is in the game, it stays there", ({ game, alice }) => {
  game.supplyMana();
  const lurrus = alice.revealCompanion(LURRUS);
  alice.use(lurrus, "companion");
  alice.castAndResolve(lurrus);
  lurrus.destroy();
  expectIllegal(() => alice.use(lurrus, "companion"), "116.2g");
  expect(lurrus.zone).toBe("graveyard");
});

test("103.2b: a player reveals at most one companion, which stays outside as the game begins", ({
  game,
  alice,
  bob,
}) => {
  const lurrus = alice.revealCompanion(LURRUS);
  expectIllegal(() => alice.revealCompanion("Keruga, the Macrosage"), "103.2b");
  expectIllegal(() => bob.revealCompanion("Grizzly Bears"), "702.139a");
  game.start();
  alice.choose(false);
  bob.choose(false);
  expect(lurrus.zone).toBe("outside");
});

test("702.139a: a card that is set up later still counts as part of the deck", ({ game, alice }) => {
  game.supplyMana();
  const lurrus = alice.revealCompanion(LURRUS);
  alice.put("hand", "Serra Angel");
  expectIllegal(() => alice.use(lurrus, "companion"), "702.139a");
});

test(
  "702.139b: the commander is part of the starting deck",
  ({ alice }) => {
    alice.creature("3/3", "", { zone: "command", cost: "{1}{W}{B}" });
    expectIllegal(() => alice.revealCompanion(LURRUS), "702.139b");
  },
  { format: "commander" },
);

test(
  "702.139d, 903.11a: a companion enters a Commander game if it is within the commander's colors",
  ({ game, alice, bob }) => {
    game.supplyMana();
    alice.creature("1/1", "", { zone: "command", cost: "{W}{B}" });
    bob.creature("1/1", "", { zone: "command", cost: "{W}" });
    const [hers, his] = [alice, bob].map((player) => player.revealCompanion(LURRUS));
    alice.use(hers, "companion");
    game.advanceTo("precombat main", bob);
    expectIllegal(() => bob.use(his, "companion"), "903.11a");
    expect(hers.zone).toBe("hand");
  },
  { format: "commander" },
);

const DECKS = [
  [LURRUS, ["Grizzly Bears", "Wrath of God"], "Serra Angel"],
  ["Gyruda, Doom of Depths", ["Forest", "Fire // Ice"], "Shock"],
  ["Obosh, the Preypiercer", ["Forest", "Blaze"], "Ornithopter"],
  ["Keruga, the Macrosage", ["Forest", "Fire // Ice"], "Shock"],
  ["Kaheera, the Orphanguard", ["Savannah Lions", "Changeling Outcast", "Shock"], "Grizzly Bears"],
  ["Zirda, the Dawnwaker", ["Forest", "Bonesplitter", "Barkhide Mauler", "Shock"], "Grizzly Bears"],
  ["Lutri, the Spellchaser", ["Forest", "Forest", "Shock"], "Shock"],
  ["Umori, the Collector", ["Forest", "Ornithopter", "Grizzly Bears"], "Sol Ring"],
  ["Jegantha, the Wellspring", ["Forest", "Grizzly Bears"], "Serra Angel"],
];

for (const [name, deck, offender] of DECKS)
  test(`${name} allows ${deck.join(", ")}, but not ${offender} as well`, ({ alice }) => {
    alice.setLibrary([...deck, offender]);
    expectIllegal(() => alice.revealCompanion(name), "702.139a");
    alice.setLibrary(deck);
    expect(alice.revealCompanion(name).zone).toBe("outside");
  });

test("709.4b example 2: a split card whose halves each cost {1} has that symbol twice", ({ alice }) => {
  alice.setLibrary(["Fire // Ice"]);
  expectIllegal(() => alice.revealCompanion("Jegantha, the Wellspring"), "702.139a");
  alice.setLibrary(["Izzet Charm"]);
  expect(alice.revealCompanion("Jegantha, the Wellspring").zone).toBe("outside");
});

test("Yorion needs eighty cards, which no Commander deck has room for", ({ alice, bob }) => {
  const yorion = "Yorion, Sky Nomad";
  alice.setLibrary(Array(79).fill("Wastes"));
  expectIllegal(() => alice.revealCompanion(yorion), "702.139a");
  alice.put("hand", "Wastes");
  expect(alice.revealCompanion(yorion).zone).toBe("outside");
  bob.setLibrary(Array(99).fill("Wastes"));
  bob.creature("1/1", "", { zone: "command" });
  expectIllegal(() => bob.revealCompanion(yorion), "702.139a");
});

test("Jegantha's mana pays for colored symbols, and other mana for the generic part", ({ alice }) => {
  alice.put("battlefield", "Jegantha, the Wellspring");
  const bears = alice.put("hand", "Grizzly Bears");
  expect(alice.canCast(bears)).toBe(false);
  alice.put("battlefield", "Forest");
  alice.cast(bears);
  expect(alice.manaPool).toBe("{W}{U}{B}{R}");
});

test("Zirda takes {2} off its controller's abilities, but leaves one mana", ({ alice, bob }) => {
  alice.put("battlefield", "Zirda, the Dawnwaker");
  alice.activateAndResolve(alice.permanent("Artifact", "{2}: You gain 1 life."), { mana: "{C}" });
  bob.activateAndResolve(bob.permanent("Artifact", "{2}: You gain 1 life."), { mana: "{C}{C}" });
});
