import { expect, expectIllegal, test } from "../testing/kit.ts";

/** Claims that the rule keeps the first creature from blocking the attacker, and that the second can block it. */
function evades(attacker, barred, able, rule) {
  attacker.controller.attack(attacker);
  expectIllegal(() => barred.controller.block([barred, attacker]), rule);
  able.controller.block([able, attacker]);
  expect(able.blocking).toBe(true);
}

test("702.9b flying: only a flyer can block it", ({ alice, bob }) => {
  evades(alice.creature("2/2", "Flying"), bob.creature(), bob.creature("2/2", "Flying"), "702.9");
});

test("702.17b reach: it can block a flyer", ({ alice, bob }) => {
  evades(alice.creature("2/2", "Flying"), bob.creature(), bob.creature("2/2", "Reach"), "702.9");
});

test("702.36b fear: a black creature can block it", ({ alice, bob }) => {
  evades(
    alice.creature("2/2", "Fear"),
    bob.creature("2/2", "", { cost: "{G}" }),
    bob.creature("2/2", "", { cost: "{B}" }),
    "702.36",
  );
});

test("702.36b fear: an artifact creature can block it", ({ alice, bob }) => {
  evades(
    alice.creature("2/2", "Fear"),
    bob.creature(),
    bob.creature("2/2", "", { type: "Artifact Creature — Myr" }),
    "702.36",
  );
});

test("702.13b intimidate: a creature of its color can block it", ({ alice, bob }) => {
  const [green, red] = [bob.creature("2/2", "", { cost: "{G}" }), bob.creature("2/2", "", { cost: "{R}" })];
  evades(alice.creature("2/2", "Intimidate", { cost: "{R}" }), green, red, "702.13");
});

test("702.31b horsemanship: flying doesn't help to block it", ({ alice, bob }) => {
  evades(
    alice.creature("2/2", "Horsemanship"),
    bob.creature("2/2", "Flying"),
    bob.creature("2/2", "Horsemanship"),
    "702.31",
  );
});

test("702.28b shadow: only a creature with shadow can block it", ({ alice, bob }) => {
  evades(alice.creature("2/2", "Shadow"), bob.creature(), bob.creature("2/2", "Shadow"), "702.28");
});

test("702.28b shadow: it can't block a creature without shadow", ({ alice, bob }) => {
  evades(alice.creature(), bob.creature("2/2", "Shadow"), bob.creature(), "702.28");
});

test("702.118b skulk: greater power can't block it, and equal power can", ({ alice, bob }) => {
  evades(alice.creature("2/2", "Skulk"), bob.creature("3/1"), bob.creature(), "702.118");
});

test("702.111b menace: it takes two blockers", ({ game, alice, bob }) => {
  const [it, first, second] = [alice.creature("2/2", "Menace"), bob.creature(), bob.creature()];
  alice.attack(it);
  game.resolveAll();
  expectIllegal(() => bob.block([first, it]), "702.111");
  bob.block([first, it], [second, it]);
  expect(second.blocking).toBe(true);
});

test("702.14c landwalk: only the defending player's lands count", ({ game, alice, bob }) => {
  const [islands, swamps, wall] = [
    alice.creature("2/2", "Islandwalk"),
    alice.creature("2/2", "Swampwalk"),
    bob.creature(),
  ];
  bob.permanent("Land — Island");
  alice.permanent("Land — Swamp");
  alice.attack(islands, swamps);
  game.resolveAll();
  expectIllegal(() => bob.block([wall, islands]), "702.14");
  bob.block([wall, swamps]);
  expect(wall.blocking).toBe(true);
});

test("702.3b defender: it can't attack", ({ alice }) => {
  const it = alice.creature("2/2", "Defender");
  expectIllegal(() => alice.attack(it), "702.3");
});

test("702.10b haste: it attacks on the turn that it arrives", ({ alice, bob }) => {
  const [it, slow] = [
    alice.creature("2/2", "Haste", { summoningSick: true }),
    alice.creature("2/2", "", { summoningSick: true }),
  ];
  expectIllegal(() => alice.attack(slow));
  alice.playCombat(it);
  expect(bob.life).toBe(18);
});

test("702.20b vigilance: attacking doesn't tap it", ({ game, alice }) => {
  const [it, other] = [alice.creature("2/2", "Vigilance"), alice.creature()];
  alice.attack(it, other);
  game.resolveAll();
  expect([it.tapped, other.tapped]).toEqual([false, true]);
});

test("702.11b hexproof: only its controller can target it", ({ alice, bob }) => {
  const [mine, theirs] = [alice.creature("2/2", "Hexproof"), bob.creature("2/2", "Hexproof")];
  expectIllegal(() => alice.effect("Destroy target permanent.", theirs), "702.11");
  alice.effect("Destroy target permanent.", mine);
  expect(mine.zone).toBe("graveyard");
});

test("702.18a shroud: not even its controller can target it", ({ alice }) => {
  const it = alice.creature("2/2", "Shroud");
  expectIllegal(() => alice.effect("Destroy target permanent.", it), "702.18");
  alice.effect("Destroy all creatures.");
  expect(it.zone).toBe("graveyard");
});

test("702.16b, 702.16e, 702.16f protection: it can't be targeted, damaged or blocked by that color", ({
  alice,
  bob,
}) => {
  const [it, red] = [alice.creature("2/2", "Protection from red"), bob.creature("1/9", "", { cost: "{R}" })];
  const ping = alice.spell("~ deals 1 damage to any target.", { cost: "{R}" });
  expectIllegal(() => alice.castAndResolve(ping, { mana: "{R}", targets: [it] }), "702.16");
  alice.castAndResolve(alice.spell("~ deals 3 damage to each creature.", { cost: "{R}" }), { mana: "{R}" });
  expect([it.damage, red.damage]).toEqual([0, 3]);
  evades(it, red, bob.creature(), "702.16");
});

test("702.21a ward: an opponent's spell is countered unless they pay", ({ game, alice, bob }) => {
  const it = bob.creature("2/2", "Ward {2}");
  alice.effect("Destroy target permanent.", it);
  expect(it.zone).toBe("battlefield");
  alice.addMana("{2}");
  alice.cast(alice.spell("Destroy target creature."), { targets: [it] });
  game.resolveAll();
  alice.choose(true);
  expect([it.zone, alice.manaPool]).toEqual(["graveyard", ""]);
});

test("702.12b indestructible: it survives destruction and lethal damage, but not 0 toughness", ({ alice, bob }) => {
  const it = bob.creature("2/2", "Indestructible");
  alice.effect("Destroy target permanent.", it);
  alice.effect("~ deals 5 damage to target creature.", it);
  expect(it.zone).toBe("battlefield");
  alice.effect("Target creature gets -2/-2 until end of turn.", it);
  expect(it.zone).toBe("graveyard");
});
