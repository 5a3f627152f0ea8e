import {
  activate,
  answerIfAsked,
  cast,
  combat,
  creature,
  defineFaces,
  destroy,
  effect,
  GAIN,
  illegal,
  is,
  keyword,
  size,
  spell,
  spending,
  tokens,
  tokensOf,
} from "./testing/kit.ts";

keyword("flashback", "it is cast from the graveyard, and exiled even if countered", ({ alice, bob }) => {
  const it = spell(alice, `${GAIN}\nFlashback {2}`, { zone: "graveyard" });
  spending(alice, "{2}", () => alice.cast(it));
  cast(spell(bob, "Counter target spell."), { targets: [it] });
  is([it.zone, alice.life], ["exile", 20]);
});

keyword("jump-start", "it costs a card as well, and is exiled", ({ alice }) => {
  const it = spell(alice, `${GAIN}\nJump-start`, { zone: "graveyard", cost: "{1}" });
  illegal(() => cast(it, { mana: "{1}" }));
  const spare = creature(alice, "", { zone: "hand" });
  cast(it, { mana: "{1}" });
  is([it.zone, spare.zone, alice.life], ["exile", "graveyard", 21]);
});

keyword("retrace", "it costs a land card as well, and stays in the graveyard", ({ alice }) => {
  const it = spell(alice, `${GAIN}\nRetrace`, { zone: "graveyard", cost: "{1}" });
  creature(alice, "", { zone: "hand" });
  illegal(() => cast(it, { mana: "{1}" }));
  const land = alice.put("hand", "Wastes");
  cast(it, { mana: "{1}" });
  is([it.zone, land.zone, alice.life], ["graveyard", "graveyard", 21]);
});

keyword("escape", "it exiles other cards, and isn't exiled itself", ({ alice }) => {
  const it = spell(alice, `${GAIN}\nEscape—{2}, Exile two other cards from your graveyard.`, { zone: "graveyard" });
  alice.put("graveyard", "Wastes");
  illegal(() => cast(it, { mana: "{2}" }));
  alice.put("graveyard", "Wastes");
  cast(it, { mana: "{2}" });
  is([it.zone, alice.cards("exile"), alice.life], ["graveyard", ["Wastes", "Wastes"], 21]);
});

keyword("mayhem", "it can be cast only if discarded this turn", ({ alice }) => {
  illegal(() => cast(creature(alice, "Mayhem {1}", { zone: "graveyard", cost: "{6}" }), { mana: "{1}" }));
  const it = creature(alice, "Mayhem {1}", { zone: "hand", cost: "{6}" });
  effect("Discard a card.");
  is(cast(it, { mana: "{1}" }).zone, "battlefield");
});

keyword("aftermath", "that half is cast only from the graveyard, and exiled", ({ alice }) => {
  const it = alice.put(
    "hand",
    defineFaces(
      "split",
      { name: "Ebb", manaCost: "{0}", text: GAIN },
      { name: "Flood", manaCost: "{0}", text: "Aftermath\nYou gain 5 life." },
    ),
  );
  illegal(() => cast(it, { face: "Flood" }));
  cast(it, { face: "Ebb" });
  illegal(() => cast(it, { face: "Ebb" }));
  is([cast(it, { face: "Flood" }).zone, alice.life], ["exile", 26]);
});

keyword("disturb", "it is cast transformed from the graveyard", ({ alice }) => {
  const front = {
    name: "Old Miller",
    manaCost: "{5}",
    typeLine: "Creature — Human",
    text: "Disturb {1}",
    power: "1",
    toughness: "1",
  };
  const back = { name: "Mill Ghost", typeLine: "Creature — Spirit", power: "3", toughness: "3" };
  const it = cast(alice.put("graveyard", defineFaces("transform", front, back)), { mana: "{1}" });
  is([it.zone, it.name, it.manaValue], ["battlefield", "Mill Ghost", 5]);
});

keyword("dredge", "a draw may be replaced by milling and returning it", ({ alice }) => {
  const it = creature(alice, "Dredge 3", { zone: "graveyard" });
  effect("Draw a card.");
  alice.choose(true);
  is([alice.cards("hand"), alice.cards("library").length], [[it.name], 17]);
});

keyword("embalm", "it makes a white Zombie copy with no mana cost", ({ alice }) => {
  const it = activate(creature(alice, "Embalm {2}", { zone: "graveyard", cost: "{G}" }), { mana: "{2}" });
  is([it.zone, tokensOf(alice, "Zombie", "Elf"), tokens(alice)[0]?.manaValue], ["exile", ["2/2 W Zombie Elf"], 0]);
});

keyword("eternalize", "it makes a 4/4 black Zombie copy with no mana cost", ({ alice }) => {
  const it = activate(creature(alice, "Eternalize {2}", { zone: "graveyard", cost: "{G}" }), { mana: "{2}" });
  is([it.zone, tokensOf(alice, "Zombie", "Elf"), tokens(alice)[0]?.manaValue], ["exile", ["4/4 B Zombie Elf"], 0]);
});

keyword("scavenge", "its power becomes counters", ({ alice }) => {
  const heir = creature(alice);
  const it = activate(creature(alice, "Scavenge {1}", { zone: "graveyard", size: [3, 1] }), {
    mana: "{1}",
    targets: [heir],
  });
  is([it.zone, size(heir)], ["exile", "5/5"]);
});

keyword("unearth", "it has haste, and is exiled in the end step or on leaving", ({ game, alice, bob }) => {
  const [first, second] = [
    creature(alice, "Unearth {0}", { zone: "graveyard" }),
    creature(alice, "Unearth {0}", { zone: "graveyard" }),
  ];
  destroy(activate(first));
  combat(activate(second));
  is([first.zone, second.zone], ["exile", "battlefield"]);
  game.advanceTo("end");
  answerIfAsked([first, second]);
  is([first.zone, second.zone, bob.life], ["exile", "exile", 18]);
});
