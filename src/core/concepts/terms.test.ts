import { expect, expectIllegal, test } from "../testing/kit.ts";

const MODES = "• Destroy target artifact.\n• You gain 1 life.\n• Target player loses 2 life.";

test("700.2, 700.2a, 700.2c: a mode is chosen while casting, and only its own targets are needed", ({
  game,
  alice,
  bob,
}) => {
  const charm = alice.spell(`Choose one —\n${MODES}`);
  expectIllegal(() => alice.cast(charm, { modes: [0] }));
  alice.cast(charm, { modes: [1] });
  expect(game.stack[0].targets).toEqual([]);
  game.resolve();
  expect([alice.life, bob.life]).toEqual([21, 20]);
});

test("700.2b: a triggered ability with no legal mode leaves the stack", ({ game, alice }) => {
  alice.cast(
    alice.creature(
      "1/1",
      "When this creature enters, choose one —\n• Destroy target artifact.\n• Destroy target land.",
      { zone: "hand" },
    ),
  );
  game.resolve();
  expect(game.stack).toEqual([]);
});

test("700.2d: a mode is repeated only where the card allows, with the same target or another", ({ alice, bob }) => {
  expectIllegal(() => alice.cast(alice.spell(`Choose two —\n${MODES}`), { modes: [1, 1] }));
  alice.castAndResolve(alice.spell(`Choose three. You may choose the same mode more than once.\n${MODES}`), {
    modes: [2, 2, 2],
    targets: [bob, bob, alice],
  });
  expect([alice.life, bob.life]).toEqual([18, 16]);
});

test("700.2g: a copy has the original's mode", ({ alice, bob }) => {
  const charm = alice.spell(`Choose one —\n${MODES}`);
  alice.cast(charm, { modes: [1] });
  bob.effect("Copy target instant spell.", charm);
  expect([alice.life, bob.life]).toEqual([21, 21]);
});

test("700.2h: the cost of each chosen mode is paid", ({ alice }) => {
  const spell = alice.spell("Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 2 life.\n+ {4} — Draw a card.", {
    cost: "{W}",
  });
  alice.castAndResolve(spell, { modes: [0, 1], mana: "{W}{C}{C}{C}" });
  expect(alice.life).toBe(23);
});

test("700.5: devotion counts symbols, and a hybrid symbol once for two colors", ({ alice, bob }) => {
  for (const cost of ["{1}{B}{B}", "{B/G}{G/P}"]) alice.permanent("Enchantment", "", { cost });
  alice.effect("You gain life equal to your devotion to black.");
  alice.effect("Each opponent loses life equal to your devotion to black and green.");
  expect([alice.life, bob.life]).toEqual([23, 16]);
});

test("700.6: artifacts, legends and Sagas are historic", ({ alice }) => {
  for (const type of ["Artifact", "Legendary Land", "Enchantment — Saga", "Enchantment"])
    alice.permanent(type, "", { zone: "graveyard" });
  alice.effect("You gain 1 life for each historic card in your graveyard.");
  expect(alice.life).toBe(23);
});

test("700.8, 700.8a, 700.8b, 700.8c: each creature fills one place in a party, so as to make it largest", ({
  alice,
}) => {
  const count = () => {
    alice.life = 20;
    alice.effect("You gain 1 life for each creature in your party. If you have a full party, you gain 10 life.");
    return alice.life - 20;
  };
  for (const types of ["Cleric Rogue", "Cleric", "Cleric", "Elf"]) alice.creature(`1/1 ${types}`);
  alice.creature("1/1", "Changeling");
  expect(count()).toBe(3);
  alice.creature("1/1 Wizard");
  expect(count()).toBe(14);
});

test("700.9: counters, any Equipment and its controller's own Auras make a creature modified", ({ alice, bob }) => {
  const all = [
    alice.creature("2/2", "", { counters: { stun: 1 } }),
    alice.creature(),
    alice.creature(),
    alice.creature(),
  ];
  bob.permanent("Artifact — Equipment", "", { attachedTo: all[1] });
  alice.aura(all[2], "");
  bob.aura(all[3], "");
  alice.effect("Tap all modified creatures.");
  expect(all.map(({ tapped }) => tapped)).toEqual([true, true, true, false]);
});

test("700.11: a player descends for each permanent card put into their graveyard, even if it has left", ({ alice }) => {
  alice.setLibrary(["Forest", "Island"]);
  alice.creature("1/1", "", { token: true });
  alice.effect("Mill two cards. Destroy all creatures. Exile all cards from your graveyard.");
  alice.effect("You gain X life, where X is the number of times you descended this turn.");
  expect(alice.life).toBe(22);
});

test("700.12, 700.12a: five creature types are outlaws, and only permanents are controlled", ({ alice }) => {
  for (const type of ["Assassin", "Mercenary", "Pirate", "Rogue", "Warlock", "Wizard"]) alice.creature(`1/1 ${type}`);
  alice.creature("1/1 Pirate", "", { zone: "graveyard" });
  alice.effect("You gain 1 life for each outlaw you control.");
  expect(alice.life).toBe(25);
});

test("700.13: targeting an opponent, or their permanent, spell or graveyard, is one crime", ({ alice, bob }) => {
  alice.permanent("Enchantment", "Whenever you commit a crime, you gain 1 life.");
  alice.effect("Tap target creature.", alice.creature());
  alice.effect("Each opponent loses 1 life.");
  expect(alice.life).toBe(20);
  alice.effect("Tap target creature. Target player loses 1 life.", bob.creature(), bob);
  alice.effect("Exile target card from a graveyard.", bob.put("graveyard", "Forest"));
  const spell = bob.spell("Draw a card.");
  bob.cast(spell);
  alice.effect("Counter target spell.", spell);
  expect(alice.life).toBe(23);
});

test("700.14 example: the fourth mana spent on spells in a turn is expending 4", ({ game, alice }) => {
  game.supplyMana();
  const boxer = alice.castAndResolve("Bark-Knuckle Boxer");
  expect(boxer.has("indestructible")).toBe(false);
  alice.castAndResolve("Divination");
  expect(boxer.has("indestructible")).toBe(true);
});

test("700.16: a worthy creature is legendary, red or white, and no Villain", ({ alice }) => {
  const legend = (cost, type) => alice.creature("1/1", "", { cost, type: `Legendary Creature — ${type}` });
  const all = [
    legend("{R}", "Hero"),
    legend("{W}{U}", "Elf"),
    legend("{R}", "Villain"),
    legend("{G}", "Hero"),
    alice.creature("1/1", "", { cost: "{R}" }),
  ];
  alice.effect("Tap all worthy creatures.");
  expect(all.map(({ tapped }) => tapped)).toEqual([true, true, false, false, false]);
});

test("700.3, 700.3a, 700.3b, 700.3d: each card goes into one pile, and a pile may be empty", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary(["Forest", "Island", "Swamp", "Plains", "Mountain"]);
  alice.castAndResolve("Fact or Fiction");
  bob.choose([]);
  alice.choose(game.question.options[1]);
  expect([alice.cards("hand").length, alice.cards("graveyard").length].sort()).toEqual([1, 5]);
});

test("700.10: a permanent was activated this turn, although it has lost the ability", ({ alice }) => {
  const [used, idle] = [1, 2].map(() => alice.creature("2/2", "{0}: You gain 1 life."));
  alice.activateAndResolve(used);
  alice.effect("All creatures lose all abilities until end of turn. Tap each creature that was activated this turn.");
  expect([used.tapped, idle.tapped]).toEqual([true, false]);
});

test("700.2e: an opponent of the caster's choice chooses the mode, and is 'that player'", ({
  game,
  alice,
  bob,
  carol,
}) => {
  carol.life = 20;
  const spell = alice.spell("An opponent chooses one —\n• You gain 1 life.\n• That player loses 2 life.");
  alice.cast(spell);
  alice.choose(carol);
  carol.choose(1);
  game.resolve();
  expect([alice.life, bob.life, carol.life]).toEqual([20, 20, 18]);
});

test("700.2i, 107.18: modes are chosen up to a total of pawprints, which cost nothing", ({ game, alice }) => {
  const text =
    "Choose up to five {P} worth of modes. You may choose the same mode more than once.\n{P} — You gain 1 life.\n{P}{P} — You gain 10 life.\n{P}{P}{P} — Draw a card.";
  expectIllegal(() => alice.cast(alice.spell(text), { modes: [2, 2] }));
  alice.cast(alice.spell(text));
  alice.choose([0, 1, 1]);
  game.resolve();
  expect(alice.life).toBe(41);
});

test("700.5a example: added devotion counts before the effect that decides whether a God is a creature", ({
  alice,
}) => {
  const god = alice.put("battlefield", "Purphoros, God of the Forge");
  alice.permanent("Enchantment", "", { cost: "{R}{R}{R}" });
  expect(god.is("creature")).toBe(false);
  alice.put("battlefield", "Altar of the Pantheon");
  expect(god.is("creature")).toBe(true);
});

test("700.8d: a chosen party has up to one creature for each role, and the others are sacrificed", ({
  game,
  alice,
}) => {
  game.supplyMana();
  const [cleric, spare, rogue, elf] = ["Cleric", "Cleric", "Rogue", "Elf"].map((type) => alice.creature(`1/1 ${type}`));
  alice.castAndResolve("Stick Together");
  alice.choose([cleric]);
  alice.choose([rogue]);
  expect([cleric, spare, rogue, elf].map(({ zone }) => zone)).toEqual([
    "battlefield",
    "graveyard",
    "battlefield",
    "graveyard",
  ]);
});

test("715.2e: a Saga's final chapter ability is the one with its greatest number", ({ game, alice, bob }) => {
  alice.put("battlefield", "Narci, Fable Singer");
  const saga = alice.permanent("Enchantment — Saga", "I, II — You gain 1 life.", { cost: "{3}", zone: "hand" });
  alice.castAndResolve(saga, { mana: "{3}" });
  expect(bob.life).toBe(20);
  game.advanceTo("precombat main", alice);
  game.resolveAll();
  while (game.question) alice.choose(game.question.options);
  expect(bob.life).toBe(17);
});
