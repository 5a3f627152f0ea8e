import {
  answerIfAsked,
  cast,
  creature,
  effect,
  GAIN,
  illegal,
  is,
  keyword,
  nextUpkeep,
  permanent,
  size,
  spell,
  spending,
} from "./testing/kit.ts";

keyword("flash", "it can be cast in an opponent's turn", ({ bob }) => {
  illegal(() => cast(creature(bob, "", { zone: "hand" })));
  is(cast(creature(bob, "Flash", { zone: "hand" })).zone, "battlefield");
});

keyword("split second", "only mana abilities can answer it", ({ alice, bob }) => {
  const [answer, idol] = [spell(bob, GAIN), permanent(bob, "Artifact", `{0}: ${GAIN}\n{T}: Add {G}.`)];
  alice.cast(spell(alice, `Split second\n${GAIN}`));
  illegal(() => bob.cast(answer), "702.61");
  illegal(() => bob.activate(idol, { ability: 0 }), "702.61");
  bob.activate(idol, { ability: 1 });
  is(bob.manaPool, "{G}");
});

keyword("storm", "it is copied for each earlier spell, whoever cast it", ({ alice, bob }) => {
  effect("Each opponent loses 1 life.");
  cast(spell(bob, GAIN));
  effect(`${GAIN}\nStorm`);
  is(alice.life, 23);
});

keyword("cascade", "it finds the first cheaper nonland card, and casts it free", ({ alice }) => {
  const [cheap, equal] = [
    creature(alice, "", { zone: "library", cost: "{2}" }),
    creature(alice, "", { zone: "library", cost: "{3}" }),
  ];
  alice.put("library", "Wastes");
  cast(spell(alice, `Cascade\n${GAIN}`, { cost: "{3}" }), { mana: "{3}" });
  alice.choose(true);
  is([cheap.zone, equal.zone, alice.cards("exile")], ["battlefield", "library", []]);
  effect("Draw two cards.");
  is(equal.zone, "library");
});

keyword("prowess", "only its controller's noncreature spells count", ({ alice, bob }) => {
  const it = creature(alice, "Prowess");
  cast(creature(alice, "", { zone: "hand" }));
  cast(spell(bob, GAIN));
  effect(GAIN);
  is(size(it), "3/3");
});

keyword("extort", "it drains each opponent", ({ game, alice, bob, carol }) => {
  creature(alice, "Extort");
  alice.addMana("{B}");
  alice.cast(creature(alice, "", { zone: "hand" }));
  game.resolveAll();
  alice.choose(true);
  is([alice.life, bob.life, carol.life, alice.manaPool], [22, 19, 19, ""]);
});

keyword("rebound", "it is cast again in the next upkeep, and only once", ({ alice }) => {
  const it = effect(`${GAIN}\nRebound`);
  is(it.zone, "exile");
  nextUpkeep();
  alice.choose(true);
  is([alice.life, it.zone], [22, "graveyard"]);
});

keyword("suspend", "it is cast free with its last time counter, and has haste", ({ alice }) => {
  const it = creature(alice, "Suspend 2—{R}", { zone: "hand", cost: "{6}" });
  spending(alice, "{R}", () => alice.use(it, "suspend"));
  nextUpkeep();
  is([it.zone, it.counters("time")], ["exile", 1]);
  nextUpkeep();
  alice.choose(true);
  is([it.zone, it.has("haste")], ["battlefield", true]);
});

keyword("foretell", "it is exiled for {2}, and cast on a later turn", ({ game, alice, bob }) => {
  const it = spell(alice, `${GAIN}\nForetell {W}`, { cost: "{6}" });
  spending(alice, "{2}", () => alice.use(it, "foretell"));
  is([it.zone, it.faceDown], ["exile", true]);
  illegal(() => cast(it, { mana: "{W}" }));
  game.advanceTo("upkeep", bob);
  is([cast(it, { mana: "{W}" }).zone, alice.life], ["graveyard", 21]);
});

keyword("plot", "it is cast free on a later turn, as a sorcery", ({ game, alice }) => {
  const it = spell(alice, `${GAIN}\nPlot {1}`, { cost: "{6}" });
  spending(alice, "{1}", () => alice.use(it, "plot"));
  illegal(() => cast(it));
  nextUpkeep();
  illegal(() => cast(it));
  game.advanceTo("precombat main");
  is([cast(it).zone, alice.life], ["graveyard", 21]);
});

keyword("madness", "it can be cast as it is discarded", ({ game, alice }) => {
  const it = creature(alice, "Madness {R}", { zone: "hand", cost: "{6}" });
  alice.addMana("{R}");
  alice.cast(spell(alice, "Discard a card."));
  game.resolveAll();
  is(it.zone, "exile");
  alice.choose(true);
  is([it.zone, alice.manaPool], ["battlefield", ""]);
});

keyword("madness", "uncast, it goes to the graveyard", ({ alice }) => {
  const it = creature(alice, "Madness {0}", { zone: "hand", cost: "{6}" });
  effect("Discard a card.");
  alice.choose(false);
  is(it.zone, "graveyard");
});

keyword("miracle", "only the turn's first card can be cast for it", ({ alice }) => {
  const [second, first] = [
    creature(alice, "Miracle {0}", { zone: "library", cost: "{6}" }),
    creature(alice, "Miracle {0}", { zone: "library", cost: "{6}" }),
  ];
  effect("Draw two cards.");
  alice.choose(true);
  answerIfAsked(true);
  is([first.zone, second.zone], ["battlefield", "hand"]);
});
