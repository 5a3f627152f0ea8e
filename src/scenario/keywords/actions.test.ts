import {
  activate,
  attack,
  creature,
  defineFaces,
  effect,
  GAIN,
  illegal,
  is,
  keyword,
  nextUpkeep,
  size,
  spending,
  tokens,
  tokensOf,
} from "./testing/kit.ts";

keyword("adapt", "it adds counters only if there are none", ({ alice }) => {
  const it = activate(activate(creature(alice, "{0}: Adapt 2.")));
  is(size(it), "4/4");
  effect("Remove all counters from target creature.", it);
  is(size(activate(it)), "4/4");
});

keyword("monstrosity", "it works once, even if the counters go", ({ alice }) => {
  const it = activate(creature(alice, "{0}: Monstrosity 2."));
  is(size(it), "4/4");
  effect("Remove all counters from target creature.", it);
  is(size(activate(it)), "2/2");
});

keyword("amass", "it makes one Army, which then grows and gains types", ({ alice }) => {
  effect("Amass Orcs 2.");
  effect("Amass Zombies 1.");
  is(tokensOf(alice, "Orc", "Zombie", "Army"), ["3/3 B Orc Zombie Army"]);
});

keyword("bolster", "the least toughness among its controller's creatures gets the counters", ({ alice, bob }) => {
  const [frail, tough, theirs] = [
    creature(alice, "", { size: [5, 2] }),
    creature(alice, "", { size: [1, 3] }),
    creature(bob, "", { size: [1, 1] }),
  ];
  effect("Bolster 2.");
  is([frail, tough, theirs].map(size), ["7/4", "1/3", "1/1"]);
});

keyword("clash", "the higher mana value wins, and a tie doesn't", ({ alice, bob }) => {
  creature(alice, "", { zone: "library", cost: "{3}" });
  for (const cost of ["{2}", "{3}"]) {
    creature(bob, "", { zone: "library", cost });
    effect("Clash with an opponent. If you win, you gain 3 life.");
    alice.choose(false);
    bob.choose(false);
    is(alice.life, 23);
  }
});

keyword("manifest", "a creature card turns face up for its mana cost, and no other", ({ alice }) => {
  const [land, it] = [
    alice.put("library", "Wastes"),
    creature(alice, "", { zone: "library", cost: "{G}", size: [5, 5] }),
  ];
  effect("Manifest the top two cards of your library.");
  is([size(it), size(land), it.faceDown], ["2/2", "2/2", true]);
  illegal(() => alice.turnFaceUp(land));
  spending(alice, "{G}", () => alice.turnFaceUp(it));
  is(size(it), "5/5");
});

keyword("cloak", "it is manifested with ward", ({ alice }) => {
  const it = creature(alice, "", { zone: "library", cost: "{G}", size: [5, 5] });
  effect("Cloak the top card of your library.");
  is([size(it), it.has("ward")], ["2/2", true]);
  spending(alice, "{G}", () => alice.turnFaceUp(it));
  is([size(it), it.has("ward")], ["5/5", false]);
});

keyword("manifest dread", "one of two cards is manifested, and the other goes to the graveyard", ({ alice }) => {
  const [second, top] = [creature(alice, "", { zone: "library" }), creature(alice, "", { zone: "library" })];
  effect("Manifest dread.");
  alice.choose(second);
  is([second.zone, second.faceDown, top.zone], ["battlefield", true, "graveyard"]);
});

keyword("connive", "only a nonland discard gives a counter", ({ alice }) => {
  const [it, spare] = [creature(alice, "{0}: This creature connives."), creature(alice, "", { zone: "hand" })];
  activate(it);
  alice.choose(spare);
  is([size(it), alice.cards("hand")], ["3/3", ["Wastes"]]);
  activate(it);
  is([size(it), alice.cards("hand")], ["3/3", ["Wastes"]]);
});

keyword("explore", "a land goes to hand, and anything else gives a counter", ({ alice }) => {
  const it = activate(creature(alice, "{0}: This creature explores."));
  is([size(it), alice.cards("hand")], ["2/2", ["Wastes"]]);
  const top = creature(alice, "", { zone: "library" });
  activate(it);
  alice.choose(true);
  is([size(it), top.zone], ["3/3", "graveyard"]);
});

keyword(
  "detain",
  "it can't block or use its abilities until the detaining player's next turn",
  ({ game, alice, bob }) => {
    const [it, attacker] = [creature(bob, `{0}: ${GAIN}`), creature(alice)];
    effect("Detain target creature.", it);
    attack(attacker);
    illegal(() => bob.block([it, attacker]));
    game.advanceTo("precombat main", bob);
    illegal(() => activate(it));
    illegal(() => bob.attack(it));
    nextUpkeep();
    activate(it);
    is(bob.life, 19);
  },
);

keyword("discover", "the card found may be cast free, or else goes to hand", ({ alice }) => {
  const [second, first, dear] = ["{1}", "{3}", "{4}"].map((cost) => creature(alice, "", { zone: "library", cost }));
  for (const casts of [true, false]) {
    effect("Discover 3.");
    alice.choose(casts);
  }
  is([first?.zone, second?.zone, dear?.zone], ["battlefield", "hand", "library"]);
});

keyword("endure", "it gets counters, or a Spirit of that size comes", ({ alice }) => {
  const it = creature(alice, "{0}: This creature endures 3.");
  for (const grows of [true, false]) {
    activate(it);
    alice.choose(grows);
  }
  is([size(it), tokensOf(alice, "Spirit")], ["5/5", ["3/3 W Spirit"]]);
});

keyword("exert", "it misses one untap step", ({ alice }) => {
  const it = creature(alice, "", { tapped: true });
  effect("Exert target creature you control.", it);
  nextUpkeep();
  is(it.tapped, true);
  nextUpkeep();
  is(it.tapped, false);
});

keyword("goad", "it must attack, and someone else if it can", ({ game, alice, bob, carol }) => {
  const it = creature(bob);
  effect("Goad target creature.", it);
  game.advanceTo("precombat main", bob);
  illegal(() => bob.attack());
  illegal(() => bob.attack([it, alice]));
  bob.attack([it, carol]);
  is(it.attacking, true);
});

keyword("suspect", "it has menace, and can't block", ({ alice, bob }) => {
  const [it, attacker] = [creature(bob), creature(alice)];
  effect("Suspect target creature.", it);
  is(it.has("menace"), true);
  attack(attacker);
  illegal(() => bob.block([it, attacker]));
});

keyword("incubate", "the Incubator transforms into a creature with its counters", ({ alice }) => {
  effect("Incubate 3.");
  const it = alice.card("Incubator");
  is([it.is("creature"), it.counters("+1/+1")], [false, 3]);
  activate(it, { mana: "{2}" });
  is(tokensOf(alice, "artifact", "Phyrexian"), ["3/3 colorless artifact Phyrexian"]);
});

keyword("investigate", "the Clue is sacrificed for {2} to draw", ({ alice }) => {
  effect("Investigate.");
  const clue = activate(alice.card("Clue"), { mana: "{2}" });
  is([clue.exists, alice.cards("hand")], [false, ["Wastes"]]);
});

keyword("populate", "it copies one of its controller's creature tokens", ({ alice, bob }) => {
  creature(alice, "", { token: true, size: [3, 3] });
  creature(alice);
  creature(bob, "", { token: true });
  effect("Populate.");
  is(tokens(alice).map(size), ["3/3", "3/3"]);
});

keyword("proliferate", "those chosen get one more of each kind", ({ alice, bob }) => {
  const [it, other] = [
    creature(alice, "", { counters: { "+1/+1": 2, charge: 1 } }),
    creature(bob, "", { counters: { "+1/+1": 1 } }),
  ];
  bob.addCounters("poison", 1);
  effect("Proliferate.");
  alice.choose([it, bob]);
  is([it.counters("+1/+1"), it.counters("charge"), other.counters("+1/+1"), bob.counters("poison")], [3, 2, 1, 2]);
});

keyword("venture into the dungeon", "it enters the top room, then follows an arrow", ({ alice }) => {
  const rooms =
    "Door — You gain 1 life. (Leads to: Pit, Vault)\nPit — You lose 5 life. (Leads to: Vault)\nVault — You gain 10 life.";
  const dungeon = defineFaces("normal", { name: "Damp Cellar", typeLine: "Dungeon", text: rooms });
  effect("Venture into the dungeon.");
  alice.choose(dungeon);
  is([alice.life, alice.cards("command")], [21, [dungeon]]);
  effect("Venture into the dungeon.");
  illegal(() => alice.choose("Door"));
  alice.choose("Vault");
  is([alice.life, alice.cards("command")], [31, []]);
});

keyword("scry", "the cards chosen go to the bottom", ({ alice }) => {
  const [second, top] = [creature(alice, "", { zone: "library" }), creature(alice, "", { zone: "library" })];
  effect("Scry 2.");
  alice.choose([top]);
  effect("Draw twenty cards.");
  effect("Draw a card.");
  is([second.zone, alice.cards("library")], ["hand", [top.name]]);
});

keyword("surveil", "the cards chosen go to the graveyard", ({ alice }) => {
  const [second, top] = [creature(alice, "", { zone: "library" }), creature(alice, "", { zone: "library" })];
  effect("Surveil 2.");
  alice.choose([top]);
  effect("Draw a card.");
  is([second.zone, top.zone], ["hand", "graveyard"]);
});
