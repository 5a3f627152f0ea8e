import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("702.11c: a player with hexproof can be targeted only by their own spells", ({ alice, bob }) => {
  bob.permanent("Enchantment", "You have hexproof.");
  expectIllegal(() => alice.effect("Target player loses 1 life.", bob), "702.11c");
  bob.effect("Target player loses 1 life.", bob);
  expect(bob.life).toBe(19);
});

test("702.1d, 702.11e, 702.11f: hexproof from two colors is hexproof, and is lost with it", ({ game, alice, bob }) => {
  game.supplyMana();
  const it = bob.creature("2/2", "Hexproof from blue and from black");
  const reaches = (cost) => alice.canCast(alice.spell("Tap target creature.", { cost }), { targets: [it] });
  expect(["{U}", "{B}", "{R}"].map(reaches)).toEqual([false, false, true]);
  alice.effect("Creatures with hexproof get +1/+1 until end of turn.");
  alice.effect("Creatures your opponents control lose hexproof until end of turn.");
  expect([size(it), reaches("{U}")]).toEqual(["3/3", true]);
});

test("702.11g, 702.16g, 702.16h: a shield against each color, or against two, is one for each", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const shielded = ["Hexproof from each color", "Protection from each color", "Protection from red and from green"].map(
    (text) => bob.creature("2/2", text),
  );
  const reached = (cost) =>
    shielded.map((it) => alice.canCast(alice.spell("Tap target creature.", { cost }), { targets: [it] }));
  expect(["{W}", "{R}", "{G}", "{1}"].map(reached)).toEqual([
    [false, false, true],
    [false, false, false],
    [false, false, false],
    [true, true, true],
  ]);
});

test("702.16c, 702.16d: protection sheds Auras and Equipment of that quality", ({ alice }) => {
  const it = alice.creature();
  const [aura, sword] = [
    alice.aura(it, "", { cost: "{R}" }),
    alice.permanent("Artifact — Equipment", "", { cost: "{R}", attachedTo: it }),
  ];
  alice.effect("Target creature gains protection from red until end of turn.", it);
  expect([aura.zone, sword.zone, sword.attachedTo]).toEqual(["graveyard", "battlefield", undefined]);
});

test("702.16j: protection from everything stops even a colorless source", ({ alice, bob }) => {
  const it = bob.creature("2/2", "Protection from everything");
  expectIllegal(() => bob.effect("Tap target creature.", it), "702.16b");
  alice.effect("~ deals 3 damage to each creature.");
  expect(it.damage).toBe(0);
});

test(
  "702.16i, 702.16k: protection from each opponent covers whatever they control, and nothing else",
  ({ alice, bob, carol }) => {
    const it = bob.creature("2/9", "Protection from each of your opponents");
    for (const player of [alice, bob, carol]) player.effect("~ deals 1 damage to each creature.");
    expectIllegal(() => carol.effect("Tap target creature.", it), "702.16b");
    expect(it.damage).toBe(1);
  },
  { players: 3 },
);

test("702.16k: protection from a player stops their ability, though its source has changed hands", ({
  game,
  alice,
  bob,
}) => {
  const [it, rod] = [bob.creature(), alice.permanent("Artifact", "{0}: Tap target creature.")];
  alice.activate(rod, { targets: [it] });
  bob.cast(
    bob.spell(
      "Gain control of target artifact. Target creature gains protection from each of your opponents until end of turn.",
    ),
    { targets: [rod, it] },
  );
  game.resolveAll();
  expect(it.tapped).toBe(false);
});

test("702.5c: an Aura's target must suit each of its enchant abilities", ({ alice }) => {
  const it = alice.permanent("Enchantment — Aura", "Enchant creature\nEnchant artifact", { zone: "hand" });
  const hosts = ["Creature — Elf", "Artifact Creature — Myr"].map((type) => alice.creature("2/2", "", { type }));
  expect(hosts.map((host) => alice.canCast(it, { targets: [host] }))).toEqual([false, true]);
});

test("702.5d: an Aura that enchants a player can't target a permanent", ({ alice, bob }) => {
  const it = alice.permanent("Enchantment — Aura", "Enchant player", { zone: "hand" });
  expectIllegal(() => alice.cast(it, { targets: [bob.creature()] }), "601.2c");
  expect(alice.castAndResolve(it, { targets: [bob] }).attachedTo).toBe(bob);
});

test("702.6c, 702.6d: each equip has its own targets, and none limits what stays equipped", ({ alice }) => {
  const it = alice.permanent("Artifact — Equipment", "Equip Knight {0}\nEquip {0}");
  const elf = alice.creature();
  expectIllegal(() => alice.activate(it, { ability: 0, targets: [elf] }), "601.2c");
  expect(alice.activateAndResolve(it, { ability: 1, targets: [elf] }).attachedTo).toBe(elf);
});

test("702.10c: haste lets a new creature pay {T}", ({ alice }) => {
  const [quick, slow] = ["Haste\n", ""].map((text) =>
    alice.creature("2/2", `${text}{T}: You gain 1 life.`, { summoningSick: true }),
  );
  expect([alice.canActivate(quick), alice.canActivate(slow)]).toEqual([true, false]);
});
