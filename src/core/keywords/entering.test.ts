import { expect, expectIllegal, size, test, tokens, tokensOf } from "../testing/kit.ts";

const does = (...effects) => ({ kind: "activated", cost: {}, effects });

test("702.54a bloodthirst: it needs damage to an opponent, not just loss of life", ({ alice, bob }) => {
  alice.effect("Each opponent loses 1 life.");
  expect(alice.castAndResolve(alice.creature("2/2", "Bloodthirst 2", { zone: "hand" })).counters("+1/+1")).toBe(0);
  alice.effect("~ deals 1 damage to any target.", bob);
  expect(alice.castAndResolve(alice.creature("2/2", "Bloodthirst 2", { zone: "hand" })).counters("+1/+1")).toBe(2);
});

test("702.82a devour: it gets that many counters for each creature sacrificed", ({ alice }) => {
  const [first, second] = [alice.creature(), alice.creature()];
  const it = alice.castAndResolve(alice.creature("2/2", "Devour 3", { zone: "hand" }));
  alice.choose([first, second]);
  expect([it.counters("+1/+1"), first.zone, second.zone]).toEqual([6, "graveyard", "graveyard"]);
});

test("702.123a fabricate: it gets counters or makes Servos", ({ alice }) => {
  const it = alice.castAndResolve(alice.creature("2/2", "Fabricate 2", { zone: "hand" }));
  alice.choose(true);
  expect([size(it), tokens(alice)]).toEqual(["4/4", []]);
  alice.castAndResolve(alice.creature("2/2", "Fabricate 1", { zone: "hand" }));
  alice.choose(false);
  expect(tokensOf(alice, "artifact", "Servo")).toEqual(["1/1 colorless artifact Servo"]);
});

test("702.58a graft: a counter may move to a creature that enters", ({ alice }) => {
  const it = alice.castAndResolve(alice.creature("0/0", "Graft 2", { zone: "hand" }));
  const other = alice.castAndResolve(alice.creature("2/2", "", { zone: "hand" }));
  alice.choose(true);
  expect([it, other].map(size)).toEqual(["1/1", "3/3"]);
});

test("702.43a modular: its counters go to an artifact creature when it dies", ({ alice }) => {
  const heir = alice.creature("2/2", "", { type: "Artifact Creature — Myr" });
  alice.effect("Destroy target permanent.", alice.castAndResolve(alice.creature("0/0", "Modular 3", { zone: "hand" })));
  alice.choose(true);
  expect(heir.counters("+1/+1")).toBe(3);
});

test("702.44a sunburst: it gets a counter for each color spent", ({ alice }) => {
  const it = alice.castAndResolve(alice.creature("2/2", "Sunburst", { zone: "hand", cost: "{4}" }), {
    mana: "{W}{G}{G}{C}",
  });
  const relic = alice.castAndResolve(alice.permanent("Artifact", "Sunburst", { zone: "hand", cost: "{3}" }), {
    mana: "{W}{U}{B}",
  });
  expect([it.counters("+1/+1"), relic.counters("charge")]).toEqual([2, 3]);
});

test("702.156a ravenous: it enters with X counters, and draws from five up", ({ alice }) => {
  const small = alice.castAndResolve(alice.creature("2/2", "Ravenous", { zone: "hand", cost: "{X}" }), {
    x: 4,
    mana: "{4}",
  });
  expect([small.counters("+1/+1"), alice.cards("hand").length]).toEqual([4, 0]);
  const large = alice.castAndResolve(alice.creature("2/2", "Ravenous", { zone: "hand", cost: "{X}" }), {
    x: 5,
    mana: "{5}",
  });
  expect([large.counters("+1/+1"), alice.cards("hand").length]).toEqual([5, 1]);
});

test("702.136a riot: it gets a counter or haste", ({ alice }) => {
  const grown = alice.castAndResolve(alice.creature("2/2", "Riot", { zone: "hand" }));
  alice.choose(0);
  const hasty = alice.castAndResolve(alice.creature("2/2", "Riot", { zone: "hand" }));
  alice.choose(1);
  expect([size(grown), grown.has("haste"), size(hasty), hasty.has("haste")]).toEqual(["3/3", false, "2/2", true]);
});

test("702.98a unleash: with its counter it can't block", ({ game, alice, bob }) => {
  const [it, attacker] = [alice.creature("2/2", "Unleash", { zone: "hand" }), bob.creature()];
  alice.castAndResolve(it);
  alice.choose(true);
  expect(size(it)).toBe("3/3");
  game.advanceTo("precombat main", bob);
  bob.attack(attacker);
  expectIllegal(() => alice.block([it, attacker]));
});

test("702.100a evolve: it grows for a creature with greater power or toughness", ({ alice }) => {
  const it = alice.creature("2/2", "Evolve");
  alice.castAndResolve(alice.creature("2/2", "", { zone: "hand" }));
  expect(size(it)).toBe("2/2");
  alice.castAndResolve(alice.creature("0/3", "", { zone: "hand" }));
  expect(size(it)).toBe("3/3");
});

test("702.110a exploit: a creature may be sacrificed as it enters", ({ alice }) => {
  const food = alice.creature();
  alice.castAndResolve(alice.creature("2/2", "Exploit", { zone: "hand" }));
  alice.choose(true);
  alice.choose(food);
  expect(food.zone).toBe("graveyard");
});

test("702.92a living weapon: it arrives on a Germ", ({ alice }) => {
  alice.castAndResolve(
    alice.permanent("Artifact — Equipment", "Living weapon\nEquipped creature gets +1/+1.", { zone: "hand" }),
  );
  expect(tokensOf(alice, "Phyrexian", "Germ")).toEqual(["1/1 B Phyrexian Germ"]);
});

test("702.163a for mirrodin!: it arrives on a Rebel", ({ alice }) => {
  alice.castAndResolve(
    alice.permanent("Artifact — Equipment", "For Mirrodin!\nEquipped creature gets +1/+1.", { zone: "hand" }),
  );
  expect(tokensOf(alice, "Rebel")).toEqual(["3/3 R Rebel"]);
});

test("702.182a job select: it arrives on a Hero", ({ alice }) => {
  alice.castAndResolve(
    alice.permanent("Artifact — Equipment", "Job select\nEquipped creature gets +1/+1.", { zone: "hand" }),
  );
  expect(tokensOf(alice, "Hero")).toEqual(["2/2 colorless Hero"]);
});

test("702.175a offspring: paying for it makes a 1/1 copy", ({ alice }) => {
  alice.castAndResolve(alice.creature("2/2", "Offspring {2}\nFlying", { zone: "hand" }), {
    paying: { offspring: 1 },
    mana: "{2}",
  });
  alice.castAndResolve(alice.creature("2/2", "Offspring {2}", { zone: "hand" }), { paying: {} });
  expect(tokensOf(alice, "Elf", "flying")).toEqual(["1/1 colorless Elf flying"]);
});

test("702.157a squad: each payment makes a copy", ({ alice }) => {
  alice.castAndResolve(alice.creature("2/2", "Squad {2}", { zone: "hand" }), { paying: { squad: 2 }, mana: "{4}" });
  expect(tokensOf(alice, "Elf")).toEqual(["2/2 colorless Elf", "2/2 colorless Elf"]);
});

test("702.75a hideaway: one of the top cards is hidden, and a land among them takes the land play", ({
  alice,
  defineData,
}) => {
  const abilities = [
    { kind: "keyword", keyword: "hideaway", amount: 2 },
    does({ do: "cast", what: "exiled with self", cost: {}, lands: true }),
  ];
  const [land, other] = [
    alice.permanent("Land", "", { zone: "library" }),
    alice.creature("2/2", "", { zone: "library" }),
  ];
  const vault = alice.castAndResolve(alice.put("hand", defineData("Vault", { types: ["artifact"], abilities })));
  alice.choose(land);
  expect([land.zone, land.faceDown, other.zone]).toEqual(["exile", true, "library"]);
  alice.activateAndResolve(vault);
  alice.choose(true);
  expect(land.zone).toBe("battlefield");
  expectIllegal(() => alice.play(alice.permanent("Land", "", { zone: "hand" })), "305.2");
});

test("702.110b exploit: an ability sees the sacrifice, even of its own creature", ({ game, alice, defineData }) => {
  const on = [{ event: "move", how: "sacrifice", name: "exploit", source: { is: "self" } }];
  const abilities = [
    { kind: "keyword", keyword: "exploit" },
    { kind: "triggered", trigger: { on }, effects: [{ do: "gain life", amount: 2 }] },
  ];
  const ghoul = alice.castAndResolve(
    alice.put("hand", defineData("Ghoul", { types: ["creature"], power: 1, toughness: 1, abilities })),
  );
  alice.choose(true);
  game.resolveAll();
  expect([ghoul.zone, alice.life]).toEqual(["graveyard", 22]);
});

test("702.95a, 702.95b, 702.95e soulbond: two creatures stay paired until one changes hands", ({
  alice,
  bob,
  defineData,
}) => {
  const flying = { change: "gain", abilities: [{ kind: "keyword", keyword: "flying" }] };
  const abilities = [
    { kind: "keyword", keyword: "soulbond" },
    { kind: "static", affects: "paired with self", changes: [flying] },
  ];
  alice.put("battlefield", defineData("Guide", { types: ["creature"], power: 1, toughness: 1, abilities }));
  const first = alice.castAndResolve(alice.creature("2/2", "", { zone: "hand" }));
  alice.choose(true);
  const second = alice.castAndResolve(alice.creature("2/2", "", { zone: "hand" }));
  expect([first.has("flying"), second.has("flying")]).toEqual([true, false]);
  bob.castAndResolve(bob.spell("Gain control of target creature."), { targets: [first] });
  expect(first.has("flying")).toBe(false);
});

test("702.155a, 702.155b read ahead: the Saga starts at the chosen chapter, and skips those before", ({ alice }) => {
  const text = "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life.";
  const saga = alice.castAndResolve(alice.permanent("Enchantment — Saga", text, { zone: "hand" }));
  alice.choose(2);
  expect([saga.counters("lore"), alice.life]).toEqual([2, 22]);
});
