import { count, expect, expectIllegal, test, tokens } from "../testing/kit.ts";

test(
  "702.116a, 608.2f, 603.6a myriad: the tokens enter together, and leave with one trigger",
  ({ game, alice, bob }) => {
    const warden = alice.put("battlefield", "Soul Warden");
    alice.put("battlefield", "Blade of Selves", { attachedTo: warden });
    alice.attack([warden, bob]);
    game.resolveAll();
    alice.choose(true);
    expect(game.question.prompt.includes("Dave")).toBe(true);
    alice.choose(true);
    expect(alice.life, "The Warden sees two tokens, and each token sees the other").toBe(24);
    game.advanceTo("end of combat");
    expect(game.stack.length).toBe(1);
    game.resolve();
    expect(tokens(alice)).toEqual([]);
  },
  { players: 4 },
);

test("608.2f: a token made for each object isn't affected by the others made with it", ({ alice, bob }) => {
  const victims = [bob.creature(), bob.creature()];
  alice.effect(
    'Destroy any number of target creatures. For each creature destroyed this way, its controller creates a 1/1 white Cat creature token with "Creatures you control enter tapped."',
    ...victims,
  );
  expect(tokens(bob).map(({ tapped }) => tapped)).toEqual([false, false]);
});

test("608.2f: when each creature deals damage, none is shrunk by another's first", ({ alice, bob }) => {
  const lord = bob.creature(
    "2/2",
    "Wither\nOther creatures you control get +X/+0, where X is this creature's toughness.",
  );
  const other = bob.creature("1/9");
  alice.effect("Each creature deals damage to itself equal to its power.");
  expect([lord.zone, other.damage]).toEqual(["graveyard", 3]);
});

test("608.2f, 615.7: damage from each creature meets a shield at once, so the player picks whose it stops", ({
  alice,
  bob,
}) => {
  const [plain, linker] = [bob.creature(), bob.creature("2/2", "Lifelink")];
  alice.effect("Prevent the next 1 damage that would be dealt to any target this turn.", bob);
  alice.effect("Each creature deals 1 damage to its controller.");
  bob.choose([plain, linker]);
  expect(bob.life).toBe(20);
});

test("608.2f, 702.15e: damage dealt for each player is one event for lifelink", ({ game, alice, bob }) => {
  game.supplyMana();
  const mate = alice.creature("5/5", "Whenever you gain life, put a +1/+1 counter on this creature.");
  bob.creature();
  alice.permanent("Enchantment", "Instant and sorcery spells you control have lifelink.");
  alice.castAndResolve("Incite Rebellion");
  expect(mate.counters("+1/+1")).toBe(1);
});

test("101.4, 608.2e: Killing Wave is decided in turn order, and then paid for and sacrificed to at once", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const emperion = bob.creature("8/8", "Your life total can't change.");
  const bears = bob.creature();
  const own = [alice.creature("2/2", "Whenever you lose life, draw a card."), alice.creature(), alice.creature()];
  alice.life = 5;
  alice.castAndResolve("Killing Wave", { x: 2 });
  expect(game.question.prompt.includes(own[0].name)).toBe(true);
  alice.choose(true);
  expect(alice.life, "Nothing is paid until everyone has chosen").toBe(5);
  alice.choose(true);
  expect([alice.life, alice.cards("hand").length, own[2].zone]).toEqual([1, 1, "graveyard"]);
  expect([emperion.zone, bears.zone], "Bob couldn't pay while he had the first").toEqual(["graveyard", "graveyard"]);
});

test(
  "101.4: what several players sacrifice as an optional cost dies together",
  ({ alice, bob, carol }) => {
    bob.creature("0/1", "Whenever another creature dies, you gain 1 life.");
    carol.creature();
    alice.effect("Each opponent loses 3 life unless they sacrifice a creature.");
    bob.choose(true);
    carol.choose(true);
    expect([bob.life, carol.life]).toEqual([21, 20]);
  },
  { players: 3 },
);

test("608.2e: every player searches before anything is put onto the battlefield", ({ alice, bob }) => {
  const [mine, theirs] = [alice, bob].map((player) =>
    player.creature("1/1", "Whenever another creature enters, you gain 1 life.", { zone: "library" }),
  );
  alice.effect("Each player may search their library for a creature card, put it onto the battlefield, then shuffle.");
  alice.choose(true);
  bob.choose(true);
  alice.choose(mine);
  bob.choose(theirs);
  expect([alice.life, bob.life]).toEqual([21, 21]);
});

test("608.2f: what can't be done at once is done in the order that the spell's controller picks", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const walker = bob.permanent("Planeswalker — Jace", "", { loyalty: 9 });
  alice.spell("Draw a card.", { cost: "{1}", zone: "library" });
  alice.spell("Draw a card.", { cost: "{4}", zone: "library" });
  alice.castAndResolve("Kaboom!", { targets: [bob, walker] });
  alice.choose([walker, bob]);
  expect([walker.counters("loyalty"), bob.life]).toEqual([5, 19]);
});

test("401.4: cards put on a library for each of several creatures are ordered by their owner", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const [first, second] = [alice.creature(), alice.creature()];
  alice.attack(first, second);
  bob.castAndResolve("Aetherspouts");
  alice.choose("top");
  alice.choose("top");
  alice.choose([first, second]);
  alice.effect("Draw a card.");
  expect([first.zone, second.zone]).toEqual(["hand", "library"]);
});

test("701.44d: a player picks the order in which their creatures explore", ({ alice }) => {
  const [first, second] = [alice.creature(), alice.creature()];
  alice.spell("Draw a card.", { zone: "library" });
  alice.effect("Each creature you control explores.");
  alice.choose([second, first]);
  alice.choose(true);
  expect([first.counters("+1/+1"), second.counters("+1/+1")]).toEqual([0, 1]);
});

test("608.2h: how many cards each player draws is settled before the first of them draws", ({ alice, bob }) => {
  alice.put("hand", "Wastes");
  alice.effect("Each player draws cards equal to the number of cards in your hand.");
  expect(bob.cards("hand").length).toBe(1);
});

test("508.4: each token that enters attacking has its own choice of what to attack", ({ game, alice, bob }) => {
  const leader = alice.put("battlefield", "Leonin Warleader");
  const jace = bob.put("battlefield", "Jace Beleren");
  alice.attack([leader, bob]);
  game.resolve();
  alice.choose(jace);
  alice.choose(bob);
  game.advanceTo("postcombat main");
  expect([jace.counters("loyalty"), bob.life, count(alice, "Cat")]).toEqual([2, 15, 2]);
});

test(
  "508.4: a token that a doubler adds has its own choice too",
  ({ game, alice, bob, carol }) => {
    alice.permanent(
      "Enchantment",
      "If one or more tokens would be created, twice that many of those tokens are created instead.",
    );
    alice.attack([alice.creature("0/1", "Mobilize 1"), bob]);
    game.resolve();
    alice.choose(bob);
    alice.choose(carol);
    game.advanceTo("end of combat");
    game.resolveAll();
    expect([bob.life, carol.life]).toEqual([19, 19]);
  },
  { players: 3 },
);

test("405.3: a player who copies several spells orders the copies", ({ game, alice }) => {
  const [gain, draw] = [alice.spell("You gain 1 life."), alice.spell("Draw a card.")];
  alice.cast(gain);
  alice.cast(draw);
  alice.cast(alice.spell("Copy any number of target instant and/or sorcery spells."), { targets: [gain, draw] });
  game.resolve();
  expectIllegal(() => alice.choose(alice), "405.3");
  alice.choose([gain, draw]);
  game.resolve();
  expect([alice.life, alice.cards("hand")]).toEqual([21, []]);
});

test(
  "608.2f example 1: control of a permanent from each opponent is gained at once",
  ({ alice, bob, carol }) => {
    const text = "Other creatures you control have hexproof.";
    const prizes = [bob.creature("2/2", text), carol.creature("2/2", text)];
    alice.effect("For each opponent, gain control of up to one target permanent that player controls.", ...prizes);
    expect(prizes.map(({ controller }) => controller)).toEqual([alice, alice]);
  },
  { players: 3 },
);

test("608.2f example 2: a card is exiled for one target at a time, in the order that the caster picks", ({
  alice,
  bob,
}) => {
  const wall = bob.creature("0/9");
  for (const cost of ["{1}", "{4}"]) alice.spell("Draw a card.", { cost, zone: "library" });
  alice.effect(
    "Choose any number of target creatures and/or players. For each of them, exile the top card of your library, then ~ deals damage equal to that card's mana value to that permanent or player.",
    bob,
    wall,
  );
  alice.choose([wall, bob]);
  expect([wall.damage, bob.life]).toEqual([4, 19]);
});

test("101.4: the tokens of players who each investigate enter together", ({ alice, bob }) => {
  bob.permanent("Enchantment", "Whenever one or more artifacts enter, you gain 1 life.");
  alice.effect("Each player investigates.");
  expect([bob.life, count(alice, "Clue"), count(bob, "Clue")]).toEqual([21, 1, 1]);
});

test("701.30b: the opponent who is clashed with clashes too", ({ alice, bob }) => {
  bob.permanent("Enchantment", "Whenever you clash, you gain 1 life.");
  for (const player of [alice, bob]) player.put("library", "Forest");
  alice.effect("Clash with an opponent. If you win, draw a card.");
  alice.choose(false);
  bob.choose(false);
  expect(bob.life).toBe(21);
});
