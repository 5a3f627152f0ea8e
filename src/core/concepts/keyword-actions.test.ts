import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

const inLibrary = (player, cost = "{0}", text = "") => player.creature("5/5", text, { zone: "library", cost });

test("701.30c: both clashing players decide, in turn order, before either card moves", ({ alice, bob }) => {
  alice.setLibrary(["Forest", "Island"]);
  bob.effect("Clash with an opponent.");
  alice.choose(true);
  expect([alice.library[0], alice.revealed]).toEqual(["Forest", ["Forest"]]);
  bob.choose(false);
  expect(alice.library[0]).toBe("Island");
});

test("701.36b: with no creature token there is nothing to populate", ({ alice }) => {
  alice.creature();
  alice.effect("Create a Food token. Populate.");
  expect(tokens(alice).length).toBe(1);
});

test("701.37b, 701.60b, 701.64b, 701.54b: designations aren't abilities or copied, and end as the permanent leaves", ({
  alice,
}) => {
  const elf = alice.activateAndResolve(
    alice.creature("2/2", "{0}: Monstrosity 1. Suspect this creature. Harness this creature. The Ring tempts you."),
  );
  alice.effect("Create a token that's a copy of target creature.", elf);
  alice.effect("Target creature loses all abilities until end of turn.", elf);
  expect([elf.designations.length >= 3, tokens(alice)[0].designations, tokens(alice)[0].is("legendary")]).toEqual([
    true,
    [],
    false,
  ]);
  alice.effect("Exile target creature, then return it to the battlefield.", elf);
  expect([elf.designations, alice.ringBearer]).toEqual([[], undefined]);
});

test("701.37c: an ability that triggers on becoming monstrous has that X", ({ alice }) => {
  const hydra = alice.creature("2/2", "{X}: Monstrosity X.\nWhen this creature becomes monstrous, you gain X life.");
  alice.activateAndResolve(hydra, { x: 3, mana: "{C}{C}{C}" });
  expect(alice.life).toBe(23);
});

test("701.40c, 701.40d, 701.58c, 701.58d: a manifested or cloaked card with morph or disguise turns up for either cost", ({
  alice,
}) => {
  for (const verb of ["Manifest", "Cloak"])
    for (const keyword of ["Morph", "Disguise"])
      for (const mana of ["{G}", "{R}"]) {
        const card = inLibrary(alice, "{G}", `${keyword} {R}`);
        alice.effect(`${verb} the top card of your library.`);
        alice.spend(mana, () => alice.turnFaceUp(card));
        expect(card.faceDown).toBe(false);
      }
});

test("701.40e, 701.58e: several cards are manifested or cloaked one at a time", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever one or more creatures you control enter, you gain 1 life.");
  for (const verb of ["Manifest", "Cloak"]) alice.effect(`${verb} the top two cards of your library.`);
  expect(alice.life).toBe(24);
});

test("701.40f, 701.58f: a card that can't enter face down stays where it is", ({ alice, bob }) => {
  bob.put("battlefield", "Grafdigger's Cage");
  const top = alice.put("library", "Forest");
  for (const verb of ["Manifest", "Cloak"]) alice.effect(`${verb} the top card of your library.`);
  expect([top.zone, top.faceDown, alice.cards("battlefield")]).toEqual(["library", false, []]);
});

test("701.40g, 701.58g: a manifested or cloaked instant is revealed instead of turning face up", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever a permanent is turned face up, you gain 1 life.");
  for (const verb of ["Manifest", "Cloak"]) {
    const card = alice.spell("Draw a card.", { zone: "library" });
    const { name } = card;
    alice.effect(`${verb} the top card of your library.`);
    alice.effect("Turn target face-down creature face up.", card);
    expect([card.faceDown, alice.life, alice.revealed.at(-1)]).toEqual([true, 20, name]);
  }
});

test("701.41a: support on a permanent is for other creatures", ({ alice }) => {
  const [elf, other] = [alice.creature("2/2", "{0}: Support 2."), alice.creature()];
  expectIllegal(() => alice.activate(elf, { targets: [elf] }));
  alice.effect("Support 2.", elf, other);
  expect([elf, other].map(size)).toEqual(["3/3", "3/3"]);
});

test("701.43b, 701.43c: two exertions cost one untap step, and only a permanent can be exerted", ({ game, alice }) => {
  const elf = alice.creature("2/2", "Exert this creature: You gain 1 life.");
  for (let times = 0; times < 2; times++) alice.activateAndResolve(elf);
  elf.tapped = true;
  const tapped = [1, 2].map(() => {
    game.advanceTo("upkeep", alice);
    return elf.tapped;
  });
  expect(tapped).toEqual([true, false]);
  alice.activate(
    alice.creature("2/2", "Sacrifice this creature: You may exert this creature. If you do, you gain 5 life."),
  );
  game.resolveAll();
  expect(alice.life).toBe(22);
});

test("701.43d: exerting is a choice made as the creature attacks, and only that triggers its linked ability", ({
  game,
  alice,
}) => {
  const text = "You may exert this creature as it attacks. When you do, you gain 1 life.";
  const elf = alice.creature("2/2", text);
  alice.effect("Exert target creature you control.", elf);
  alice.attack(elf);
  alice.choose(true);
  game.resolveAll();
  expect(alice.life).toBe(21);
});

test("701.44b, 701.44c, 701.50b, 701.50f: a creature that has left still explores or connives, for its last controller", ({
  game,
  alice,
  bob,
}) => {
  for (const verb of ["explores", "connives"]) {
    alice.permanent("Enchantment", `Whenever a creature you control ${verb}, you gain 1 life.`);
    const elf = bob.creature("2/2", `{0}: This creature ${verb}.`, { controller: alice });
    alice.activate(elf);
    bob.effect("Destroy target creature.", elf);
    if (game.question) alice.choose("Wastes");
  }
  expect([alice.life, alice.cards("hand").length, bob.cards("hand").length]).toEqual([22, 1, 0]);
});

test("701.44d: creatures explore one at a time, in turn order and then as their controller chooses", ({
  alice,
  bob,
}) => {
  const [theirs, first, second] = [bob.creature(), alice.creature(), alice.creature()];
  inLibrary(alice);
  bob.effect("Each creature explores.");
  alice.choose([second, first]);
  alice.choose(true);
  expect([first, second, theirs].map(size)).toEqual(["2/2", "3/3", "2/2"]);
});

test("701.50c: creatures connive one at a time, as their controller chooses", ({ alice }) => {
  const [first, second] = [alice.creature(), alice.creature()];
  inLibrary(alice);
  alice.effect("Each creature connives.");
  alice.choose([second, first]);
  expect([first, second].map(size)).toEqual(["2/2", "3/3"]);
});

test("701.50d, 701.50e: connive N draws and discards N, and connive 0 isn't conniving", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever a creature you control connives, you gain 1 life.");
  const elf = alice.creature("2/2", "{X}: This creature connives X.");
  for (let cards = 0; cards < 2; cards++) inLibrary(alice);
  alice.activateAndResolve(elf, { x: 0 });
  alice.activateAndResolve(elf, { x: 3, mana: "{C}{C}{C}" });
  expect([size(elf), alice.cards("graveyard").length, alice.life]).toEqual(["4/4", 3, 21]);
});

test("701.47b, 701.47c: the amassed Army is the one chosen, even if it got no counters", ({ defineData, alice }) => {
  alice.creature("3/3 Army", "This creature can't have counters put on it.");
  const on = [{ event: "action", name: "amass", player: "you" }];
  alice.put(
    "battlefield",
    defineData("Muster", {
      types: ["enchantment"],
      abilities: [{ kind: "triggered", trigger: { on }, effects: [{ do: "draw", count: 1 }] }],
    }),
  );
  alice.effect("Amass Orcs 2. You gain life equal to the amassed Army's power.");
  expect([alice.life, alice.cards("hand")]).toEqual([23, ["Wastes"]]);
});

test("701.54d, 701.54e: the Ring tempts a player with no creature too, and a stolen creature bears it no longer", ({
  game,
  alice,
  bob,
}) => {
  alice.permanent("Enchantment", "Whenever the Ring tempts you, you gain 1 life.");
  alice.effect("The Ring tempts you.");
  const elf = alice.creature("2/2", "As long as this creature is your Ring-bearer, it has flying.");
  alice.effect("The Ring tempts you.");
  expect([alice.life, elf.has("flying")]).toEqual([22, true]);
  bob.effect("Gain control of target creature until end of turn.", elf);
  expect(elf.has("flying")).toBe(false);
  game.advanceTo("upkeep", bob);
  expect(elf.has("flying")).toBe(false);
});

test("701.57b, 701.62b: a player discovers, or manifests dread, even with an empty library", ({ alice }) => {
  alice.setLibrary([]);
  alice.permanent(
    "Enchantment",
    "Whenever you discover, you gain 1 life.\nWhenever you manifest dread, you gain 10 life.",
  );
  alice.effect("Discover 3.");
  alice.effect("Manifest dread.");
  expect(alice.life).toBe(31);
});

test("701.59a, 701.59b, 701.59c: evidence is cards of enough total mana value, and the spell knows that it was collected", ({
  game,
  alice,
}) => {
  const spell = () =>
    alice.spell(
      "As an additional cost to cast this spell, you may collect evidence 4.\nIf evidence was collected, you gain 2 life.",
    );
  const first = alice.creature("1/1", "", { zone: "graveyard", cost: "{3}" });
  alice.castAndResolve(spell());
  const second = alice.creature("1/1", "", { zone: "graveyard", cost: "{2}" });
  alice.cast(spell());
  alice.choose(true);
  expectIllegal(() => alice.choose([first]));
  alice.choose([first, second]);
  game.resolve();
  expect([alice.life, first.zone]).toEqual([22, "exile"]);
});

test("701.60d: a suspected creature isn't suspected again, so it doesn't get menace back", ({ alice }) => {
  const elf = alice.creature();
  for (const text of [
    "Suspect target creature.",
    "Target creature loses all abilities until end of turn.",
    "Suspect target creature.",
  ])
    alice.effect(text, elf);
  expect(elf.has("menace")).toBe(false);
});

test("701.63b: enduring 0 makes no token and asks nothing", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever you create a token, you gain 1 life.");
  alice.activateAndResolve(alice.creature("2/2", "{X}: This creature endures X."), { x: 0 });
  expect(alice.life).toBe(20);
});

test("701.64a: a permanent is harnessed", ({ alice }) => {
  const stone = alice.activateAndResolve(alice.permanent("Artifact", "{0}: Harness ~."));
  expect(stone.designations).toEqual(["harnessed"]);
});

test("701.67a, 701.67b example, 701.67c: creatures help with a waterbend cost, but not with the rest", ({
  game,
  alice,
}) => {
  alice.permanent("Enchantment", "Whenever you waterbend, you gain 1 life.");
  const helpers = Array.from({ length: 7 }, () => alice.creature());
  const spell = alice.put("hand", "Spirit Water Revival");
  alice.addMana("{U}{U}");
  alice.addMana("{C}");
  alice.cast(spell, { paying: { additional: 1 } });
  expectIllegal(() => alice.choose(helpers));
  alice.choose(helpers.slice(1));
  game.resolve();
  expect([helpers.filter(({ tapped }) => tapped).length, alice.life]).toEqual([6, 21]);
});

test("701.68a, 701.68b, 701.68c: a player blights a creature of their own, and can't choose to without one", ({
  alice,
  bob,
}) => {
  bob.creature();
  const text = "You may blight 2. If you do, tap the blighted creature.";
  alice.effect(text);
  const elf = alice.creature("3/3");
  alice.effect(text);
  alice.choose(true);
  expect([size(elf), elf.tapped]).toEqual(["1/1", true]);
});

test("701.15a, 701.15c, 701.15d: each player's goading counts once, until their next turn", ({
  game,
  alice,
  bob,
  carol,
}) => {
  const elf = carol.creature();
  game.startAt("upkeep", carol);
  for (const player of [alice, alice, bob]) player.effect("Goad target creature.", elf);
  expect([carol.canAttack(), carol.canAttack([elf, alice]), carol.canAttack([elf, bob])]).toEqual([false, true, true]);
  carol.attack([elf, alice]);
  game.advanceTo("upkeep", carol);
  expect(carol.canAttack()).toBe(true);
});

test("701.29a fateseal: the player sorts the top of an opponent's library", ({ alice, bob }) => {
  bob.setLibrary(["Forest", "Island", "Swamp"]);
  alice.effect("Fateseal 2.");
  alice.choose(["Forest"]);
  expect(bob.library).toEqual(["Island", "Swamp", "Forest"]);
});

test("701.56a time travel: each of the player's own permanents and suspended cards may get or lose a time counter", ({
  alice,
  bob,
}) => {
  const counters = { time: 2 };
  const [mine, idle, theirs] = [alice, alice, bob].map((player) => player.creature("2/2", "", { counters }));
  const waiting = alice.spell("Draw a card.\nSuspend 2—{0}", { zone: "exile", counters });
  alice.effect("Time travel.");
  expectIllegal(() => alice.choose([theirs]));
  alice.choose([mine, waiting]);
  alice.choose("add");
  alice.choose("remove");
  expect([mine, idle, waiting].map((card) => card.counters("time"))).toEqual([3, 2, 1]);
});

test("701.25b: additional cards are part of a surveil", ({ alice }) => {
  alice.setLibrary(["Forest", "Island", "Swamp", "Plains"]);
  alice.put("battlefield", "Enhanced Surveillance");
  alice.effect("Surveil 1.");
  alice.choose(["Island", "Swamp"]);
  expect(alice.library).toEqual(["Forest", "Plains"]);
});

test("701.61a: foraging takes three cards from the graveyard or a Food", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever you forage, you gain 1 life.");
  const spell = () => alice.spell("As an additional cost to cast this spell, forage.\nDraw a card.");
  for (let cards = 0; cards < 2; cards++) alice.put("graveyard", "Forest");
  expectIllegal(() => alice.cast(spell()));
  const food = alice.put("battlefield", "Food");
  alice.castAndResolve(spell());
  alice.effect("You may forage.");
  alice.choose(true);
  expect([food.exists, alice.cards("exile").length, alice.life]).toEqual([false, 3, 22]);
});

test("701.65b, 701.66b: a player airbends only if something is exiled, and earthbends once the land is set to return", ({
  alice,
  bob,
}) => {
  alice.permanent("Enchantment", "Whenever you airbend, you gain 1 life.\nWhenever you earthbend, you gain 10 life.");
  alice.effect("Airbend all creatures.");
  bob.creature();
  bob.creature();
  alice.effect("Airbend all creatures.");
  alice.effect("Earthbend 1.", alice.permanent("Land"));
  expect(alice.life).toBe(31);
});

test("701.68c: the chosen creature is the blighted one although it got no counter", ({ alice }) => {
  const elf = alice.creature();
  alice.permanent(
    "Enchantment",
    "If one or more -1/-1 counters would be put on a creature you control, that many -1/-1 counters minus one are put on it instead.",
  );
  alice.effect("Blight 1. Tap the blighted creature.");
  expect([elf.counters("-1/-1"), elf.tapped]).toEqual([0, true]);
});

test("701.68d: a player has blighted although the counters were replaced", ({ alice, defineData }) => {
  const on = [{ event: "action", name: "blight", player: "you" }];
  const watch = { kind: "triggered", trigger: { on }, effects: [{ do: "gain life", amount: 1 }] };
  const spare = { kind: "replacement", on: { event: "add counters" }, with: [{ mod: "instead", effects: [] }] };
  const elf = alice.put(
    "battlefield",
    defineData("Healer", { types: ["creature"], power: 1, toughness: 1, abilities: [watch, spare] }),
  );
  alice.effect("Blight 2.");
  expect([size(elf), alice.life]).toEqual(["1/1", 21]);
});

test("701.55a, 701.55b, 701.55d: each player faces a villainous choice in turn, and may take an impossible option", ({
  alice,
  bob,
  carol,
}) => {
  const elf = bob.creature();
  carol.life = 20;
  alice.effect(
    "Each opponent faces a villainous choice — That player sacrifices a creature of their choice, or you gain 3 life.",
  );
  bob.choose(0);
  expect(elf.zone).toBe("graveyard");
  carol.choose(0);
  expect(alice.life).toBe(20);
});

test("701.55c: a choice that is faced again is made and carried out again", ({ alice, bob }) => {
  alice.permanent(
    "Enchantment",
    "If an opponent would face a villainous choice, they face that choice an additional time.",
  );
  alice.effect("Each opponent faces a villainous choice — That player loses 2 life, or you gain 3 life.");
  bob.choose(0);
  bob.choose(1);
  expect([alice.life, bob.life]).toEqual([23, 18]);
});

test("701.57c: the last card exiled is the discovered card, though it wasn't cast", ({ game, alice }) => {
  game.supplyMana();
  alice.setLibrary(["Forest", "Hill Giant"]);
  alice.castAndResolve("Hit the Mother Lode");
  alice.choose(false);
  expect([alice.cards("hand"), alice.cards("battlefield").length]).toEqual([["Hill Giant"], 6]);
});

test("701.12e: an Aura that is exchanged for another leaves that one attached in its place", ({ alice }) => {
  const [host] = [alice.creature(), alice.creature()];
  const [old, next] = [
    alice.aura(host, "Aura swap {0}"),
    alice.permanent("Enchantment — Aura", "Enchant creature", { zone: "hand" }),
  ];
  alice.activateAndResolve(old);
  alice.choose(next);
  expect([old.zone, next.attachedTo]).toEqual(["hand", host]);
});
