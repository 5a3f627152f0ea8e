import {
  activate,
  attack,
  cast,
  creature,
  defineData,
  defineFaces,
  effect,
  illegal,
  is,
  keyword,
  permanent,
  size,
  spell,
  tokens,
} from "./testing/kit.ts";

const does = (...effects) => ({ kind: "activated", cost: {}, effects });

keyword("enlist", "a creature that could have attacked lends its power", ({ alice }) => {
  const [soldier, helper] = [creature(alice, "Enlist"), creature(alice, "", { size: [3, 1] })];
  const fresh = creature(alice, "", { summoningSick: true });
  attack(soldier);
  alice.choose(true);
  is([size(soldier), helper.tapped, fresh.tapped], ["2/2", true, false]);
});

keyword("fuse", "both halves are one spell, left first, and only from the hand", ({ game, alice, bob }) => {
  const name = defineFaces(
    "split",
    { name: "Swell", manaCost: "{G}", colors: ["G"], text: "Target creature gets +2/+2 until end of turn.\nFuse" },
    {
      name: "Reap",
      manaCost: "{1}{B}",
      colors: ["B"],
      text: "Target player loses life equal to the greatest power among creatures you control.\nFuse",
    },
  );
  const [card, elf] = [alice.put("hand", name), creature(alice)];
  alice.addMana("{G}{B}{B}");
  alice.cast(card, { using: "fuse", targets: [elf, bob] });
  is([card.manaValue, card.colors, alice.manaPool], [3, ["B", "G"], ""]);
  game.resolve();
  is(bob.life, 16);
  const buried = alice.put("graveyard", name);
  game.supplyMana();
  effect("Until end of turn, you may cast spells from your graveyard.");
  illegal(() => alice.cast(buried, { using: "fuse", targets: [elf, bob] }), "601.3");
});

keyword("splice", "the card lends its text for its cost, and stays in hand", ({ game, alice, bob }) => {
  const abilities = [
    {
      kind: "spell",
      targets: [{ players: "each player" }],
      effects: [{ do: "lose life", who: { ref: "target", index: 0 }, amount: 3 }],
    },
    { kind: "keyword", keyword: "splice", filter: { subtypes: ["Arcane"] }, cost: { mana: "{2}" } },
  ];
  const card = alice.put("hand", defineData("Echo", { types: ["instant"], abilities }));
  cast(spell(alice, "You gain 1 life."));
  alice.addMana("{2}");
  alice.cast(spell(alice, "You gain 1 life.", { type: "Instant — Arcane" }), { targets: [bob] });
  alice.choose([card]);
  game.resolve();
  is([alice.life, bob.life, card.zone, alice.manaPool], [22, 17, "hand", ""]);
});

keyword("hideaway", "one of the top cards is hidden, and a land among them takes the land play", ({ alice }) => {
  const abilities = [
    { kind: "keyword", keyword: "hideaway", amount: 2 },
    does({ do: "cast", what: "exiled with self", cost: {}, lands: true }),
  ];
  const [land, other] = [permanent(alice, "Land", "", { zone: "library" }), creature(alice, "", { zone: "library" })];
  const vault = cast(alice.put("hand", defineData("Vault", { types: ["artifact"], abilities })));
  alice.choose(land);
  is([land.zone, land.faceDown, other.zone], ["exile", true, "library"]);
  activate(vault);
  alice.choose(true);
  is(land.zone, "battlefield");
  illegal(() => alice.play(permanent(alice, "Land", "", { zone: "hand" })), "305.2");
});

keyword("exploit", "an ability sees the sacrifice, even of its own creature", ({ game, alice }) => {
  const on = [{ event: "move", how: "sacrifice", name: "exploit", source: { is: "self" } }];
  const abilities = [
    { kind: "keyword", keyword: "exploit" },
    { kind: "triggered", trigger: { on }, effects: [{ do: "gain life", amount: 2 }] },
  ];
  const ghoul = cast(
    alice.put("hand", defineData("Ghoul", { types: ["creature"], power: 1, toughness: 1, abilities })),
  );
  alice.choose(true);
  game.resolveAll();
  is([ghoul.zone, alice.life], ["graveyard", 22]);
});

keyword(
  "be tempted by the Ring",
  "the emblem grows, and only the latest bearer has its gifts",
  ({ game, alice, bob }) => {
    const ring = alice.put(
      "battlefield",
      defineData("Whisper", {
        types: ["artifact"],
        abilities: [does({ do: "action", action: "be tempted by the Ring" })],
      }),
    );
    const [first, second] = [creature(alice), creature(alice)];
    const giant = creature(bob, "", { size: [3, 3] });
    for (const bearer of [first, first, first, second]) {
      activate(ring);
      alice.choose(bearer);
    }
    is([first.is("legendary"), second.is("legendary")], [false, true]);
    attack(second);
    is(alice.cards("graveyard"), ["Wastes"]);
    illegal(() => bob.block([giant, second]), "509.1b");
    game.advanceTo("end");
    is(bob.life, 15);
  },
);

keyword("exert", "a borrowed creature untaps for its owner", ({ game, alice, bob }) => {
  const abilities = [
    { kind: "activated", cost: { tap: true, actions: [{ do: "action", action: "exert" }] }, effects: [] },
  ];
  const name = defineData("Runner", { types: ["creature"], power: 1, toughness: 1, abilities });
  const [own, borrowed] = [alice.put("battlefield", name), bob.put("battlefield", name)];
  effect("Gain control of target creature until end of turn. It gains haste until end of turn.", borrowed);
  for (const card of [own, borrowed]) activate(card);
  game.advanceTo("upkeep", alice);
  is([own.tapped, borrowed.tapped], [true, false]);
});

keyword("soulbond", "two creatures stay paired until one changes hands", ({ alice, bob }) => {
  const flying = { change: "gain", abilities: [{ kind: "keyword", keyword: "flying" }] };
  const abilities = [
    { kind: "keyword", keyword: "soulbond" },
    { kind: "static", affects: "paired with self", changes: [flying] },
  ];
  alice.put("battlefield", defineData("Guide", { types: ["creature"], power: 1, toughness: 1, abilities }));
  const first = cast(creature(alice, "", { zone: "hand" }));
  alice.choose(true);
  const second = cast(creature(alice, "", { zone: "hand" }));
  is([first.has("flying"), second.has("flying")], [true, false]);
  cast(spell(bob, "Gain control of target creature."), { targets: [first] });
  is(first.has("flying"), false);
});

keyword(
  "encore",
  "a hasty copy must attack each opponent, and all go at the end step",
  ({ game, alice, bob, carol }) => {
    activate(creature(alice, "Encore {1}", { zone: "graveyard" }), { mana: "{1}" });
    const [first, second] = tokens(alice);
    illegal(() => alice.attack([first, bob], [second, bob]), "508.1d");
    game.advanceTo("end");
    is([bob.life, carol.life, game.stack.length], [18, 18, 1]);
    game.resolve();
    is(tokens(alice), []);
  },
);

keyword("emerge", "the sacrificed creature's mana value comes off the generic cost", ({ alice }) => {
  const host = creature(alice, "", { cost: "{2}{G}" });
  const horror = cast(creature(alice, "Emerge {5}{U}", { zone: "hand", cost: "{8}" }), {
    using: "emerge",
    mana: "{2}{U}",
  });
  is([host.zone, horror.zone, horror.manaValue], ["graveyard", "battlefield", 8]);
});

keyword("read ahead", "the Saga starts at the chosen chapter, and skips those before", ({ alice }) => {
  const text = "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life.";
  const saga = cast(permanent(alice, "Enchantment — Saga", text, { zone: "hand" }));
  alice.choose(2);
  is([saga.counters("lore"), alice.life], [2, 22]);
});

keyword("harmonize", "a tapped creature's power comes off the cost, and the card is exiled", ({ game, alice }) => {
  const [elf, card] = [creature(alice), spell(alice, "You gain 1 life.\nHarmonize {3}{G}", { zone: "graveyard" })];
  alice.addMana("{1}{G}");
  alice.cast(card);
  alice.choose(elf);
  game.resolve();
  is([elf.tapped, card.zone, alice.manaPool], [true, "exile", ""]);
});

keyword("sneak", "it replaces an unblocked attacker, only in the declare blockers step", ({ game, alice, bob }) => {
  const [elf, ninja] = [creature(alice), creature(alice, "Sneak {1}", { zone: "hand", cost: "{5}", size: [4, 4] })];
  attack(elf);
  illegal(() => alice.cast(ninja, { using: "sneak" }));
  bob.block();
  cast(ninja, { using: "sneak", mana: "{1}" });
  game.advanceTo("end of combat");
  is([elf.zone, ninja.tapped, bob.life], ["hand", true, 16]);
});

keyword("storied", "three historic permanents give a story that outlasts them", ({ alice }) => {
  const wings = {
    kind: "static",
    affects: "self",
    if: { test: "player mark", who: "you", mark: "enduring story" },
    changes: [{ change: "boost", power: 1, toughness: 1 }],
  };
  const bard = alice.put(
    "battlefield",
    defineData("Bard", {
      types: ["creature"],
      power: 1,
      toughness: 1,
      abilities: [{ kind: "keyword", keyword: "storied" }, wings],
    }),
  );
  const relics = [permanent(alice, "Artifact"), permanent(alice, "Legendary Enchantment")];
  is(size(bard), "1/1");
  cast(permanent(alice, "Artifact", "", { zone: "hand" }));
  effect("Destroy target permanent.", relics[0]);
  is(size(bard), "2/2");
});
