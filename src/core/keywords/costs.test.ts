import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("702.41a affinity: each of its controller's artifacts takes off {1}", ({ alice, bob }) => {
  for (const player of [alice, alice, bob]) player.permanent("Artifact");
  expect(
    alice.castAndResolve(alice.creature("2/2", "Affinity for artifacts", { zone: "hand", cost: "{5}" }), {
      mana: "{3}",
    }).zone,
  ).toBe("battlefield");
});

test("702.125a undaunted: each opponent takes off {1}", ({ alice, carol }) => {
  alice.castAndResolve(alice.spell("Undaunted\nEach opponent loses 1 life.", { cost: "{5}" }), { mana: "{3}" });
  expect(carol.life).toBe(19);
});

test("702.51a convoke: creatures pay for generic mana, or their own color", ({ alice }) => {
  const [green, red] = [
    alice.creature("2/2", "", { cost: "{G}", summoningSick: true }),
    alice.creature("2/2", "", { cost: "{R}" }),
  ];
  expectIllegal(() =>
    alice.cast(alice.spell(`Convoke\nYou gain 1 life.`, { cost: "{G}{G}" }), { helpers: [green, red] }),
  );
  alice.castAndResolve(alice.spell(`Convoke\nYou gain 1 life.`, { cost: "{1}{G}" }), { helpers: [green, red] });
  expect([alice.life, green.tapped, red.tapped]).toEqual([21, true, true]);
});

test("702.66a delve: exiled cards pay for generic mana only", ({ alice }) => {
  const [first, second] = [
    alice.creature("2/2", "", { zone: "graveyard" }),
    alice.creature("2/2", "", { zone: "graveyard" }),
  ];
  expectIllegal(() =>
    alice.cast(alice.spell(`Delve\nYou gain 1 life.`, { cost: "{1}{U}" }), { helpers: [first, second] }),
  );
  alice.castAndResolve(alice.spell(`Delve\nYou gain 1 life.`, { cost: "{2}{U}" }), {
    helpers: [first, second],
    mana: "{U}",
  });
  expect([alice.life, first.zone, second.zone]).toEqual([21, "exile", "exile"]);
});

test("702.126a improvise: artifacts pay for generic mana", ({ alice }) => {
  const relic = alice.permanent("Artifact");
  alice.castAndResolve(alice.spell(`Improvise\nYou gain 1 life.`, { cost: "{1}{U}" }), {
    helpers: [relic],
    mana: "{U}",
  });
  expect([alice.life, relic.tapped]).toEqual([21, true]);
});

test("702.33a kicker: it is an optional additional cost", ({ alice }) => {
  const text = "Kicker {2}\nIf this creature was kicked, it enters with two +1/+1 counters on it.";
  expect(
    size(
      alice.castAndResolve(alice.creature("2/2", text, { zone: "hand", cost: "{G}" }), {
        kicked: true,
        mana: "{2}{G}",
      }),
    ),
  ).toBe("4/4");
  expect(
    size(
      alice.castAndResolve(alice.creature("2/2", text, { zone: "hand", cost: "{G}" }), { kicked: false, mana: "{G}" }),
    ),
  ).toBe("2/2");
});

test("702.33c multikicker: it can be paid several times", ({ alice }) => {
  const text = "Multikicker {1}\nThis creature enters with a +1/+1 counter on it for each time it was kicked.";
  expect(size(alice.castAndResolve(alice.creature("2/2", text, { zone: "hand" }), { kicked: 3, mana: "{3}" }))).toBe(
    "5/5",
  );
});

test("702.166a bargain: a token may be sacrificed, but no plain creature", ({ alice }) => {
  const it = alice.spell(`Bargain\nYou gain 1 life. If this spell was bargained, draw a card.`);
  alice.creature();
  expectIllegal(() => alice.cast(it, { paying: { bargain: 1 } }));
  const token = alice.creature("2/2", "", { token: true });
  alice.castAndResolve(it, { paying: { bargain: 1 } });
  expect([token.exists, alice.cards("hand")]).toEqual([false, ["Wastes"]]);
});

test("702.27a buyback: the spell returns to hand only if it was paid", ({ alice }) => {
  const it = alice.castAndResolve(alice.spell(`Buyback {3}\nYou gain 1 life.`), {
    paying: { buyback: 1 },
    mana: "{3}",
  });
  expect(it.zone).toBe("hand");
  expect([alice.castAndResolve(it, { paying: {} }).zone, alice.life]).toEqual(["graveyard", 22]);
});

test("702.153a casualty: sacrificing enough power copies the spell", ({ alice }) => {
  const [it, small] = [alice.spell(`Casualty 2\nYou gain 1 life.`), alice.creature("1/1")];
  expectIllegal(() => alice.cast(it, { paying: { casualty: 1 } }));
  const large = alice.creature();
  alice.castAndResolve(it, { paying: { casualty: 1 } });
  expect([alice.life, large.zone, small.zone]).toEqual([22, "graveyard", "battlefield"]);
});

test("702.56a replicate: each payment copies the spell", ({ alice }) => {
  alice.castAndResolve(alice.spell(`Replicate {1}\nYou gain 1 life.`), { paying: { replicate: 2 }, mana: "{2}" });
  expect(alice.life).toBe(23);
});

test("702.42a entwine: paying for it chooses all the modes", ({ alice }) => {
  const it = alice.spell(`Choose one —\n• You gain 1 life.\n• Draw a card.\nEntwine {2}`);
  expectIllegal(() => alice.cast(it, { modes: [0, 1], paying: {} }));
  alice.castAndResolve(it, { paying: { entwine: 1 }, mana: "{2}" });
  expect([alice.life, alice.cards("hand")]).toEqual([21, ["Wastes"]]);
});

test("702.120a escalate: each mode beyond the first costs more", ({ alice, bob }) => {
  const it = alice.spell(
    `Escalate {2}\nChoose one or more —\n• You gain 1 life.\n• Draw a card.\n• Each opponent loses 1 life.`,
  );
  alice.castAndResolve(it, { modes: [0, 1, 2], mana: "{4}" });
  expect([alice.life, bob.life, alice.cards("hand")]).toEqual([21, 19, ["Wastes"]]);
});

test('702.96a, 702.96b overload: "target" becomes "each", so shroud is no help', ({ alice, bob }) => {
  const [plain, hidden, own] = [bob.creature(), bob.creature("2/2", "Shroud"), alice.creature()];
  alice.castAndResolve(alice.spell("Destroy target creature you don't control.\nOverload {3}"), {
    using: "overload",
    mana: "{3}",
  });
  expect([plain.zone, hidden.zone, own.zone]).toEqual(["graveyard", "graveyard", "battlefield"]);
});

test("702.137a spectacle: it needs an opponent to have lost life", ({ alice }) => {
  const it = alice.spell(`Spectacle {1}\nYou gain 1 life.`, { cost: "{5}" });
  expectIllegal(() => alice.castAndResolve(it, { using: "spectacle", mana: "{1}" }));
  alice.effect("Each opponent loses 1 life.");
  expect(alice.castAndResolve(it, { using: "spectacle", mana: "{1}" }).zone).toBe("graveyard");
});

test("702.117a surge: it needs another spell of its caster's", ({ alice, bob }) => {
  const it = alice.spell(`Surge {1}\nYou gain 1 life.`, { cost: "{5}" });
  bob.castAndResolve(bob.spell("You gain 1 life."));
  expectIllegal(() => alice.castAndResolve(it, { using: "surge", mana: "{1}" }));
  alice.effect("You gain 1 life.");
  expect(alice.castAndResolve(it, { using: "surge", mana: "{1}" }).zone).toBe("graveyard");
});

test("702.103a, 702.103b, 702.103f bestow: it is an Aura until its host leaves", ({ alice }) => {
  const [host, it] = [
    alice.creature(),
    alice.creature("2/2", "Bestow {3}\nEnchanted creature gets +2/+2.", {
      zone: "hand",
      type: "Enchantment Creature — Elf",
    }),
  ];
  alice.castAndResolve(it, { using: "bestow", mana: "{3}", targets: [host] });
  expect([size(host), it.is("creature"), it.is("Aura")]).toEqual(["4/4", false, true]);
  alice.effect("Destroy target permanent.", host);
  expect([it.zone, it.is("creature"), it.is("Aura")]).toEqual(["battlefield", true, false]);
});

test("702.37a, 702.37c, 702.37e morph: it is a blank 2/2 for {3} until its morph cost is paid", ({ game, alice }) => {
  const it = alice.castAndResolve(alice.creature("5/5", "Flying\nMorph {G}", { zone: "hand", cost: "{6}" }), {
    using: "morph",
    mana: "{3}",
  });
  expect([size(it), it.has("flying"), it.manaValue, it.is("Elf")]).toEqual(["2/2", false, 0, false]);
  alice.spend("{G}", () => alice.turnFaceUp(it));
  expect([size(it), it.has("flying"), game.stack.length]).toEqual(["5/5", true, 0]);
});

test("702.37b megamorph: it turns face up with a counter", ({ alice }) => {
  const it = alice.castAndResolve(alice.creature("5/5", "Megamorph {G}", { zone: "hand", cost: "{6}" }), {
    mana: "{3}",
  });
  expect(size(it)).toBe("2/2");
  alice.spend("{G}", () => alice.turnFaceUp(it));
  expect(size(it)).toBe("6/6");
});

test("702.168a, 702.168b, 702.168d disguise: it has ward only while face down", ({ alice, bob }) => {
  const it = alice.castAndResolve(alice.creature("5/5", "Disguise {G}", { zone: "hand", cost: "{6}" }), {
    mana: "{3}",
  });
  bob.castAndResolve(bob.spell("Destroy target creature."), { targets: [it] });
  expect([it.zone, size(it)]).toEqual(["battlefield", "2/2"]);
  alice.spend("{G}", () => alice.turnFaceUp(it));
  expect([size(it), it.has("ward")]).toEqual(["5/5", false]);
});

test("702.102a, 702.102b, 702.102c, 702.102d fuse: both halves are one spell, left first, and only from the hand", ({
  game,
  alice,
  bob,
  defineFaces,
}) => {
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
  const [card, elf] = [alice.put("hand", name), alice.creature()];
  alice.addMana("{G}{B}{B}");
  alice.cast(card, { using: "fuse", targets: [elf, bob] });
  expect([card.manaValue, card.colors, alice.manaPool]).toEqual([3, ["B", "G"], ""]);
  game.resolve();
  expect(bob.life).toBe(16);
  const buried = alice.put("graveyard", name);
  game.supplyMana();
  alice.effect("Until end of turn, you may cast spells from your graveyard.");
  expectIllegal(() => alice.cast(buried, { using: "fuse", targets: [elf, bob] }), "601.3");
});

test("702.47a splice: the card lends its text for its cost, and stays in hand", ({ game, alice, bob, defineData }) => {
  const abilities = [
    {
      kind: "spell",
      targets: [{ players: "each player" }],
      effects: [{ do: "lose life", who: { ref: "target", index: 0 }, amount: 3 }],
    },
    { kind: "keyword", keyword: "splice", filter: { subtypes: ["Arcane"] }, cost: { mana: "{2}" } },
  ];
  const card = alice.put("hand", defineData("Echo", { types: ["instant"], abilities }));
  alice.castAndResolve(alice.spell("You gain 1 life."));
  alice.addMana("{2}");
  alice.cast(alice.spell("You gain 1 life.", { type: "Instant — Arcane" }), { targets: [bob] });
  alice.choose([card]);
  game.resolve();
  expect([alice.life, bob.life, card.zone, alice.manaPool]).toEqual([22, 17, "hand", ""]);
});

test("702.119a emerge: the sacrificed creature's mana value comes off the generic cost", ({ alice }) => {
  const host = alice.creature("2/2", "", { cost: "{2}{G}" });
  const horror = alice.castAndResolve(alice.creature("2/2", "Emerge {5}{U}", { zone: "hand", cost: "{8}" }), {
    using: "emerge",
    mana: "{2}{U}",
  });
  expect([host.zone, horror.zone, horror.manaValue]).toEqual(["graveyard", "battlefield", 8]);
});

test("701.68 blight: as a cost it needs a creature", ({ game, alice }) => {
  const rot = alice.spell("As an additional cost to cast this spell, blight 2.\nYou gain 7 life.");
  expectIllegal(() => alice.cast(rot));
  const elf = alice.creature("3/3");
  alice.cast(rot);
  game.resolveAll();
  expect([elf.power, alice.life]).toEqual([1, 27]);
});

for (const zone of ["battlefield", "hand"] as const) {
  test(`701.4a behold: it takes an Elf from its player's ${zone}`, ({ game, alice }) => {
    const awe = alice.spell("As an additional cost to cast this spell, behold an Elf.\nYou gain 7 life.");
    expectIllegal(() => alice.cast(awe));
    const elf = alice.creature("3/3", "", { zone });
    alice.cast(awe);
    game.resolveAll();
    expect([elf.zone, alice.life]).toEqual([zone, 27]);
  });
}

test("701.4 behold: what was beheld can be exiled by the same cost", ({ alice }) => {
  const elf = alice.creature("3/3", "", { zone: "hand" });
  const text = "As an additional cost to cast this spell, behold an Elf and exile it.\nYou gain 7 life.";
  alice.cast(alice.spell(text));
  expect(elf.zone).toBe("exile");
});

test("702.194a teamwork: it taps creatures with enough power", ({ game, alice }) => {
  const elf = alice.creature("3/3");
  const rally = alice.spell("Teamwork 3\nIf this spell was cast using teamwork, you gain 7 life.");
  alice.cast(rally, { paying: { teamwork: 1 } });
  game.resolveAll();
  expect([elf.tapped, alice.life]).toEqual([true, 27]);
});

test("702.194a teamwork: tapping creatures for it isn't saddling or crewing", ({ game, alice }) => {
  const pilot = alice.creature(
    "1/1",
    "This creature saddles Mounts and crews Vehicles as though its power were 2 greater.\n" +
      "Whenever this creature saddles a Mount or crews a Vehicle, you gain 5 life.",
  );
  const [hard, easy] = [2, 1].map((power) => alice.spell(`Teamwork ${power}\nYou gain 1 life.`));
  expectIllegal(() => alice.cast(hard, { paying: { teamwork: 1 } }), "702.194a");
  alice.cast(easy, { paying: { teamwork: 1 } });
  game.resolveAll();
  expect([pilot.tapped, alice.life]).toEqual([true, 21]);
});

test("Murktide Regent counts the cards exiled to cast it with delve", ({ game, alice }) => {
  for (const _ of [1, 2, 3, 4, 5]) alice.put("graveyard", "Opt");
  alice.addMana("{U}{U}");
  const regent = alice.put("hand", "Murktide Regent");
  alice.cast(regent);
  game.resolveAll();
  expect(regent.power).toBe(8);
});
