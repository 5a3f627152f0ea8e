import { count, expect, expectIllegal, size, test } from "../testing/kit.ts";

test("614.12 example 2: a card's own 'enters tapped' works although it had no abilities in the graveyard", ({
  alice,
  bob,
}) => {
  bob.permanent("Enchantment", "Cards in graveyards lose all abilities.");
  const tree = alice.creature("3/5", "This creature enters tapped.", { zone: "graveyard" });
  alice.effect("Return target creature card from your graveyard to the battlefield.", tree);
  expect([tree.zone, tree.tapped]).toEqual(["battlefield", true]);
});

test("614.12 example 3: a general 'enter tapped' doesn't catch its own permanent", ({ alice }) => {
  const orb = alice.castAndResolve(alice.permanent("Artifact", "Permanents enter tapped.", { zone: "hand" }));
  const next = alice.castAndResolve(alice.permanent("Artifact", "", { zone: "hand" }));
  expect([orb.tapped, next.tapped]).toEqual([false, true]);
});

test("614.13a example 1: cards that are entering can't be exiled for an 'as this enters'", ({ game, alice }) => {
  const ghoul = alice.creature(
    "1/1",
    "As this creature enters, exile any number of creature cards from your graveyard.",
    { zone: "graveyard" },
  );
  const [bear, other] = [
    alice.creature("2/2", "", { zone: "graveyard" }),
    alice.creature("2/2", "", { zone: "graveyard" }),
  ];
  alice.effect("Return two target creature cards from your graveyard to the battlefield.", ghoul, bear);
  expect(game.question?.options).toEqual([other]);
  alice.choose([other]);
  expect([ghoul.zone, bear.zone, other.zone]).toEqual(["battlefield", "battlefield", "exile"]);
});

test("614.13a example 2: one creature can't be devoured twice", ({ alice }) => {
  const bear = alice.creature("2/2");
  const elder = alice.castAndResolve(alice.creature("1/1", "Devour 3\nDevour 5", { zone: "hand" }));
  alice.choose([]);
  alice.choose([bear]);
  expect([bear.zone, elder.counters("+1/+1")]).toEqual(["graveyard", 5]);
});

test("616.1f example 2: entering as a copy comes first, and takes away 'enters tapped'", ({ alice }) => {
  const model = alice.creature("6/6", "Creatures you control enter as a copy of this creature.");
  const sentry = alice.castAndResolve(alice.creature("3/4", "This creature enters tapped.", { zone: "hand" }));
  expect([sentry.name, sentry.tapped]).toEqual([model.name, false]);
});

test("614.12 example 1: a token copy makes its own 'as this enters' choice", ({ game, alice, bob }) => {
  const angel = bob.creature(
    "2/2",
    "As this creature enters, choose a color.\nThis creature has protection from the chosen color.",
    { name: "Warden" },
  );
  bob.choose("green");
  alice.effect("Create a token that's a copy of target creature.", angel);
  alice.choose("red");
  game.supplyMana();
  const shock = alice.spell("This spell deals 1 damage to any target.", { cost: "{R}" });
  expectIllegal(() => alice.cast(shock, { targets: [alice.card("Warden")] }));
  alice.castAndResolve(shock, { targets: [angel] });
  expect(angel.damage).toBe(1);
});

test("616.1g example: tokens are doubled first, and then each makes its own choice", ({ alice, bob }) => {
  const idol = bob.permanent(
    "Artifact",
    "As this artifact enters, choose a color.\n{1}, {T}: Add one mana of the chosen color.",
    { name: "Idol" },
  );
  bob.choose("white");
  alice.permanent(
    "Enchantment",
    "If one or more tokens would be created, twice that many of those tokens are created instead.",
  );
  alice.effect("Create a token that's a copy of target artifact.", idol);
  alice.choose("red");
  alice.choose("green");
  expect([0, 1].map((index) => alice.card("Idol", "battlefield", index).couldProduce())).toEqual([["R"], ["G"]]);
});

test("Kiora Bests the Sea God under Doubling Season starts with two chapters", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Doubling Season");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const bests = alice.castAndResolve("Kiora Bests the Sea God");
  alice.choose(["Kiora Bests the Sea God"]);
  expect([bests.counters("lore"), count(alice, "Kraken"), bears.tapped]).toEqual([2, 2, true]);
  game.advanceTo("precombat main", alice);
  game.resolveAll();
  expect([bears.controller, bests.zone]).toEqual([alice, "graveyard"]);
});

test("Arixmethes enters as a land and triggers landfall, not Soul Warden", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  alice.put("battlefield", "Rampaging Baloths");
  const arixmethes = alice.castAndResolve("Arixmethes, Slumbering Isle");
  expect([
    arixmethes.is("creature"),
    arixmethes.tapped,
    arixmethes.counters("slumber"),
    count(alice, "Beast"),
    alice.life,
  ]).toEqual([false, true, 5, 1, 21]);
});

test("Arixmethes under Blood Moon enters with counters", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Blood Moon");
  const arixmethes = alice.castAndResolve("Arixmethes, Slumbering Isle");
  expect([arixmethes.counters("slumber"), arixmethes.is("Mountain")]).toEqual([5, true]);
});

test("Maskwood Nexus applies before entering replacements", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Maskwood Nexus");
  alice.put("battlefield", "Bramblewood Paragon");
  expect([size(alice.castAndResolve("Grizzly Bears")), alice.put("graveyard", "Hill Giant").is("Elf")]).toEqual([
    "3/3",
    true,
  ]);
});

test("Dance of the Manse's permanents enter as creatures", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  const ring = alice.put("graveyard", "Sol Ring");
  alice.castAndResolve("Dance of the Manse", { x: 6, targets: [ring] });
  expect([size(ring), alice.life]).toEqual(["4/4", 21]);
});

test("Arbiter of the Ideal's permanent enters as an enchantment", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Arbiter of the Ideal", { tapped: true });
  alice.put("battlefield", "Grim Guardian");
  alice.put("library", "Grizzly Bears");
  alice.castAndResolve("Vitalize");
  alice.choose(true);
  expect(bob.life).toBe(19);
});

test("Arbiter of the Ideal doesn't change a card that stays in the library", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Arbiter of the Ideal", { tapped: true });
  const bears = alice.put("library", "Grizzly Bears");
  alice.castAndResolve("Vitalize");
  alice.choose(false);
  expect([bears.zone, bears.is("enchantment")]).toEqual(["library", false]);
});

test("A shock land under Blood Moon enters untapped for free", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Blood Moon");
  const grave = alice.put("hand", "Watery Grave");
  alice.play(grave);
  expect([game.question, grave.tapped, alice.life]).toEqual([undefined, false, 20]);
});

test("A shock land fetched tapped stays tapped though life is paid", ({ game, alice }) => {
  game.supplyMana();
  const pool = alice.put("library", "Breeding Pool");
  alice.castAndResolve("Farseek");
  alice.choose(pool);
  alice.choose(true);
  expect([pool.tapped, alice.life]).toEqual([true, 18]);
});

test("614.12: a land looks at life totals from before a shock land entering with it is paid for", ({ game, alice }) => {
  game.supplyMana();
  alice.life = 14;
  const shack = alice.put("library", "Lakeside Shack");
  const pool = alice.put("library", "Breeding Pool");
  alice.castAndResolve("Genesis Wave", { x: 2 });
  alice.choose(true);
  alice.choose([pool, shack]);
  alice.choose(true);
  expect([alice.life, pool.tapped, shack.tapped]).toEqual([12, false, true]);
});

test("614.12b: a player can't pay more life for lands entering together than they have", ({ alice }) => {
  alice.life = 3;
  const text = "As this land enters, you may pay 2 life. If you don't, it enters tapped.";
  const lands = [0, 1].map(() => alice.permanent("Land", text, { zone: "graveyard" }));
  alice.effect("Return all land cards from your graveyard to the battlefield.");
  alice.choose(true);
  expect([alice.life, ...lands.map(({ tapped }) => tapped)]).toEqual([1, false, true]);
});
