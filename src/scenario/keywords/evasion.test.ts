import {
  attack,
  cast,
  combat,
  creature,
  destroy,
  effect,
  evades,
  illegal,
  is,
  keyword,
  permanent,
  spell,
} from "./testing/kit.ts";

keyword("flying", "only a flyer can block it", ({ alice, bob }) => {
  evades(creature(alice, "Flying"), creature(bob), creature(bob, "Flying"), "702.9");
});

keyword("reach", "it can block a flyer", ({ alice, bob }) => {
  evades(creature(alice, "Flying"), creature(bob), creature(bob, "Reach"), "702.9");
});

keyword("fear", "a black creature can block it", ({ alice, bob }) => {
  evades(creature(alice, "Fear"), creature(bob, "", { cost: "{G}" }), creature(bob, "", { cost: "{B}" }), "702.36");
});

keyword("fear", "an artifact creature can block it", ({ alice, bob }) => {
  evades(creature(alice, "Fear"), creature(bob), creature(bob, "", { type: "Artifact Creature — Myr" }), "702.36");
});

keyword("intimidate", "a creature of its color can block it", ({ alice, bob }) => {
  const [green, red] = [creature(bob, "", { cost: "{G}" }), creature(bob, "", { cost: "{R}" })];
  evades(creature(alice, "Intimidate", { cost: "{R}" }), green, red, "702.13");
});

keyword("horsemanship", "flying doesn't help to block it", ({ alice, bob }) => {
  evades(creature(alice, "Horsemanship"), creature(bob, "Flying"), creature(bob, "Horsemanship"), "702.31");
});

keyword("shadow", "only a creature with shadow can block it", ({ alice, bob }) => {
  evades(creature(alice, "Shadow"), creature(bob), creature(bob, "Shadow"), "702.28");
});

keyword("shadow", "it can't block a creature without shadow", ({ alice, bob }) => {
  evades(creature(alice), creature(bob, "Shadow"), creature(bob), "702.28");
});

keyword("skulk", "greater power can't block it, and equal power can", ({ alice, bob }) => {
  evades(creature(alice, "Skulk"), creature(bob, "", { size: [3, 1] }), creature(bob), "702.118");
});

keyword("menace", "it takes two blockers", ({ alice, bob }) => {
  const [it, first, second] = [creature(alice, "Menace"), creature(bob), creature(bob)];
  attack(it);
  illegal(() => bob.block([first, it]), "702.111");
  bob.block([first, it], [second, it]);
  is(second.blocking, true);
});

keyword("landwalk", "only the defending player's lands count", ({ alice, bob }) => {
  const [islands, swamps, wall] = [creature(alice, "Islandwalk"), creature(alice, "Swampwalk"), creature(bob)];
  permanent(bob, "Land — Island");
  permanent(alice, "Land — Swamp");
  attack(islands, swamps);
  illegal(() => bob.block([wall, islands]), "702.14");
  bob.block([wall, swamps]);
  is(wall.blocking, true);
});

keyword("defender", "it can't attack", ({ alice }) => {
  const it = creature(alice, "Defender");
  illegal(() => alice.attack(it), "702.3");
});

keyword("haste", "it attacks on the turn that it arrives", ({ alice, bob }) => {
  const [it, slow] = [creature(alice, "Haste", { summoningSick: true }), creature(alice, "", { summoningSick: true })];
  illegal(() => alice.attack(slow));
  combat(it);
  is(bob.life, 18);
});

keyword("vigilance", "attacking doesn't tap it", ({ alice }) => {
  const [it, other] = [creature(alice, "Vigilance"), creature(alice)];
  attack(it, other);
  is([it.tapped, other.tapped], [false, true]);
});

keyword("hexproof", "only its controller can target it", ({ alice, bob }) => {
  const [mine, theirs] = [creature(alice, "Hexproof"), creature(bob, "Hexproof")];
  illegal(() => destroy(theirs), "702.11");
  destroy(mine);
  is(mine.zone, "graveyard");
});

keyword("shroud", "not even its controller can target it", ({ alice }) => {
  const it = creature(alice, "Shroud");
  illegal(() => destroy(it), "702.18");
  effect("Destroy all creatures.");
  is(it.zone, "graveyard");
});

keyword("protection", "it can't be targeted, damaged or blocked by that color", ({ alice, bob }) => {
  const [it, red] = [creature(alice, "Protection from red"), creature(bob, "", { cost: "{R}", size: [1, 9] })];
  const ping = spell(alice, "~ deals 1 damage to any target.", { cost: "{R}" });
  illegal(() => cast(ping, { mana: "{R}", targets: [it] }), "702.16");
  cast(spell(alice, "~ deals 3 damage to each creature.", { cost: "{R}" }), { mana: "{R}" });
  is([it.damage, red.damage], [0, 3]);
  evades(it, red, creature(bob), "702.16");
});

keyword("ward", "an opponent's spell is countered unless they pay", ({ game, alice, bob }) => {
  const it = creature(bob, "Ward {2}");
  destroy(it);
  is(it.zone, "battlefield");
  alice.addMana("{2}");
  alice.cast(spell(alice, "Destroy target creature."), { targets: [it] });
  game.resolveAll();
  alice.choose(true);
  is([it.zone, alice.manaPool], ["graveyard", ""]);
});

keyword("indestructible", "it survives destruction and lethal damage, but not 0 toughness", ({ bob }) => {
  const it = creature(bob, "Indestructible");
  destroy(it);
  effect("~ deals 5 damage to target creature.", it);
  is(it.zone, "battlefield");
  effect("Target creature gets -2/-2 until end of turn.", it);
  is(it.zone, "graveyard");
});
