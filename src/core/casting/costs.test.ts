import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("a new, tapped Pili-Pala pays {Q} only with Thousand-Year Elixir", ({ alice }) => {
  const pili = alice.put("battlefield", "Pili-Pala", { tapped: true, summoningSick: true });
  alice.addMana("{C}{C}");
  expectIllegal(() => alice.activate(pili), "302.6");
  alice.put("battlefield", "Thousand-Year Elixir");
  alice.activate(pili);
  alice.choose("U");
  expect([alice.manaPool, pili.tapped]).toEqual(["{U}", false]);
});

test("a tapped Pili-Pala can't untap itself to be tapped for Springleaf Drum", ({ alice }) => {
  const pili = alice.put("battlefield", "Pili-Pala", { tapped: true });
  alice.put("battlefield", "Springleaf Drum");
  alice.addMana("{C}");
  expectIllegal(() => alice.activate(pili));
});

test("an untapped creature with Umbral Mantle can't pay {Q}", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Umbral Mantle", { attachedTo: bears });
  expectIllegal(() => alice.activate(bears), "107.6");
});

test("107.4e example: each hybrid symbol takes either of its colors", ({ alice }) => {
  for (const mana of ["{G}{G}", "{G}{W}", "{W}{W}"]) {
    alice.addMana(mana);
    const beast = alice.castAndResolve(alice.creature("1/1", "", { cost: "{G/W}{G/W}", zone: "hand" }));
    expect([beast.zone, alice.manaPool]).toEqual(["battlefield", ""]);
  }
});

test("107.4f example: each Phyrexian symbol takes its color or 2 life", ({ alice }) => {
  for (const [mana, life] of [
    ["{W}{W}", 0],
    ["{W}", 2],
    ["", 4],
  ] as const) {
    alice.life = 20;
    if (mana) alice.addMana(mana);
    const beast = alice.castAndResolve(alice.creature("1/1", "", { cost: "{W/P}{W/P}", zone: "hand" }));
    expect([beast.zone, alice.manaPool, alice.life]).toEqual(["battlefield", "", 20 - life]);
  }
});

test("118.12 example 1: a sacrifice that can't be made gives nothing for 'if you do'", ({ game, alice, bob }) => {
  const truce = alice.permanent(
    "Enchantment",
    "When a player casts a spell, sacrifice this enchantment. If you do, you draw three cards.",
  );
  const eraser = bob.permanent("Artifact", "{T}: Exile target enchantment.");
  alice.cast(alice.spell("You gain 1 life."));
  expect(game.stack.length).toBe(2);
  bob.activate(eraser, { targets: [truce] });
  game.resolveAll();
  expect([truce.zone, alice.cards("hand")]).toEqual(["exile", []]);
});

test("118.12 example 2: a cost counts as paid although a replacement changed how it turned out", ({
  game,
  alice,
  bob,
}) => {
  const host = alice.creature(
    "1/1",
    "{0}: You may put a creature card from your hand onto the battlefield. If you do, return this creature to its owner's hand.",
  );
  const guest = alice.creature("3/3", "", { zone: "hand" });
  bob.effect(
    "If a nontoken creature would enter under an opponent's control this turn, it enters under your control instead.",
  );
  alice.activate(host);
  game.resolve();
  alice.choose(true);
  expect([guest.zone, guest.controller, host.zone]).toEqual(["battlefield", bob, "hand"]);
});

test("602.1a example: everything before the colon is the cost", ({ game, alice }) => {
  const font = alice.permanent("Artifact", "{2}, {T}: You gain 1 life.");
  alice.addMana("{R}");
  expectIllegal(() => alice.activate(font));
  alice.addMana("{U}");
  alice.activate(font);
  expect([font.tapped, alice.manaPool, alice.life]).toEqual([true, "", 20]);
  game.resolve();
  expect(alice.life).toBe(21);
});

test("702.51b example: convoke pays for the total cost, after reductions", ({ alice }) => {
  alice.permanent("Enchantment", "Creature spells you cast cost {2} less to cast.");
  const wurm = alice.creature("5/5", "Convoke", { cost: "{5}{G}{G}", zone: "hand" });
  const helpers = ["{G}", "{G}", "{R}", "{R}", "{R}"].map((cost) => alice.creature("1/1", "", { cost }));
  const sixth = alice.creature("1/1");
  expectIllegal(() => alice.cast(wurm, { helpers: [...helpers, sixth] }));
  expectIllegal(() => alice.cast(wurm, { helpers: helpers.slice(0, 4) }));
  alice.cast(wurm, { helpers });
  expect([wurm.zone, helpers.every((helper) => helper.tapped)]).toEqual(["stack", true]);
});

for (const keyword of ["Convoke", "Improvise"]) {
  test(`601.2g: lands pay what ${keyword.toLowerCase()} leaves, but a helper can't also tap for mana`, ({ alice }) => {
    const wurm = alice.creature("5/5", keyword, { cost: "{2}{G}", zone: "hand" });
    const helper = alice.put("battlefield", '1/1 colorless Myr artifact creature token with "{T}: Add {C}."');
    const first = alice.put("battlefield", "Forest");
    expect(alice.canCast(wurm, { helpers: [helper] })).toBe(false);
    const second = alice.put("battlefield", "Forest");
    alice.cast(wurm, { helpers: [helper] });
    expect([wurm.zone, helper.tapped, first.tapped, second.tapped]).toEqual(["stack", true, true, true]);
  });
}

test("601.2h example: a discount holds even if its source is sacrificed to pay", ({ alice }) => {
  const familiar = alice.creature("1/1", "Black spells you cast cost {1} less to cast.");
  const rite = alice.spell("As an additional cost to cast this spell, sacrifice a creature.\nYou gain 2 life.", {
    cost: "{1}{B}",
  });
  alice.addMana("{B}{B}");
  alice.cast(rite);
  expect([familiar.zone, alice.manaPool]).toEqual(["graveyard", "{B}"]);
});

test("702.1a example: a granted scavenge costs the card's own mana cost, and exiles it", ({ alice }) => {
  const troll = alice.put("battlefield", "Varolz, the Scar-Striped");
  const corpse = alice.creature("3/3", "", { cost: "{1}{R}", zone: "graveyard" });
  alice.addMana("{R}{R}{R}");
  alice.activate(corpse, { targets: [troll] });
  expect([corpse.zone, alice.manaPool]).toEqual(["exile", "{R}"]);
});

test("702.1b example 2: a granted flashback costs only the half of a split card that is cast", ({ alice, bob }) => {
  const split = alice.put("graveyard", "Fire // Ice");
  alice.addMana("{R}{R}{R}{R}{R}{R}");
  alice.castAndResolve(alice.put("hand", "Past in Flames"));
  alice.cast(split, { face: "Fire", using: "flashback", targets: [bob] });
  expect([split.zone, alice.manaPool]).toEqual(["stack", ""]);
});

test("701.20c example: a card that is already revealed can be revealed to pay a cost", ({ alice, bob }) => {
  bob.permanent("Enchantment", "Your opponents play with their hands revealed.");
  const folk = alice.creature("1/1", "", { type: "Creature — Otter", zone: "hand" });
  const adept = alice.creature(
    "2/1",
    "As an additional cost to cast this spell, reveal an Otter card from your hand or pay {5}.",
    { zone: "hand" },
  );
  alice.cast(adept);
  expect([adept.zone, alice.revealed]).toEqual(["stack", [folk.name]]);
});

test("Conduit of Ruin discounts only the turn's first creature spell", ({ alice }) => {
  alice.put("battlefield", "Conduit of Ruin");
  alice.addMana("{R}{R}{R}{R}");
  alice.castAndResolve("Hill Giant");
  expect(alice.manaPool).toBe("{R}{R}");
  expectIllegal(() => alice.castFromHand("Hill Giant"));
});

test("Training Grounds leaves one mana and doesn't help cycling", ({ alice }) => {
  alice.put("battlefield", "Training Grounds");
  const ballista = alice.put("battlefield", "Walking Ballista", { counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Training Grounds");
  expectIllegal(() => alice.activate(ballista, { ability: 0 }));
  alice.addMana("{C}");
  expectIllegal(() => alice.activate(alice.put("hand", "Yoked Plowbeast")));
  alice.activateAndResolve(ballista, { ability: 0 });
  expect(size(ballista)).toBe("2/2");
});

test("Esper Sentinel asks for its last power", ({ alice, bob }) => {
  const sentinel = bob.put("battlefield", "Esper Sentinel", { counters: { "+1/+1": 1 } });
  alice.addMana("{R}{R}{R}");
  alice.castFromHand("Shock", { targets: [bob] });
  alice.castAndResolve("Lightning Bolt", { targets: [sentinel] });
  expect([bob.cards("hand").length, alice.manaPool]).toEqual([1, "{R}"]);
});

test("Crystal Shard costs {U} and a tap", ({ alice, bob }) => {
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.addMana("{U}");
  alice.activateAndResolve(alice.put("battlefield", "Crystal Shard"), { targets: [bears] });
  expect(bears.zone).toBe("hand");
});
