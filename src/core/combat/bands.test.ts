import { expect, expectIllegal, test } from "../testing/kit.ts";

test("702.22a, 702.22c, 508.1e banding: a band holds at most one creature without banding", ({ alice, bob }) => {
  const [hero, second, first, other] = [
    alice.creature("1/1", "Banding"),
    alice.creature("1/1", "Banding"),
    alice.creature(),
    alice.creature(),
  ];
  const wall = bob.creature("0/9");
  alice.attack(hero, second, first, other);
  expectIllegal(() => alice.choose([hero, first, other]), "702.22c");
  alice.choose([hero, first]);
  expectIllegal(() => alice.choose([second, first]), "508.1e", "A creature is in one band at most");
  alice.choose([]);
  bob.block([wall, hero]);
  alice.effect("Exile each blocked creature.");
  expect([hero, first, second, other].map(({ zone }) => zone)).toEqual([
    "exile",
    "exile",
    "battlefield",
    "battlefield",
  ]);
});

test("702.22d, 802.3b: a band attacks one player", ({ alice, bob, carol }) => {
  const [hero, first, other] = [alice.creature("1/1", "Banding"), alice.creature(), alice.creature()];
  alice.attack([hero, bob], [first, bob], [other, carol]);
  expectIllegal(() => alice.choose([hero, other]), "702.22d");
  alice.choose([hero, first]);
});

test("702.22h example: blocking the flyer blocks the swampwalker in its band", ({ game, alice, bob }) => {
  const [flyer, walker] = [alice.put("battlefield", "Mesa Pegasus"), alice.creature("3/3", "Swampwalk")];
  bob.put("battlefield", "Swamp");
  const spider = bob.creature("0/9", "Reach");
  alice.attack(flyer, walker);
  alice.choose([flyer, walker]);
  expectIllegal(() => bob.block([spider, walker]), "509.1b");
  bob.block([spider, flyer]);
  game.advanceTo("end of combat");
  expect([spider.damage, bob.life]).toEqual([4, 20]);
});

test("702.22e, 702.22g: a band outlasts its banding, and shares no abilities", ({ game, alice, bob }) => {
  const [hero, bear, wall] = [alice.creature("1/1", "Flying, banding"), alice.creature(), bob.creature("0/9")];
  alice.attack(hero, bear);
  alice.choose([hero, bear]);
  bob.effect("Target creature loses banding until end of turn.", hero);
  bob.block([wall, bear]);
  game.advanceTo("end of combat");
  expect([bear.has("flying"), wall.damage, bob.life]).toEqual([false, 3, 20]);
});

test("702.22f: a creature that is removed from combat leaves its band", ({ game, alice, bob }) => {
  const [hero, bear] = [
    alice.creature("1/1", "Banding\n{0}: Creatures banded with ~ get +1/+1 until end of turn."),
    alice.creature(),
  ];
  alice.attack(hero, bear);
  alice.choose([hero, bear]);
  alice.activateAndResolve(hero);
  bob.effect("Remove target creature from combat.", bear);
  alice.activateAndResolve(hero);
  expect([bear.power, game.stack]).toEqual([3, []]);
});

test("702.22i: an effect that blocks one member blocks the band", ({ game, alice, bob }) => {
  const [hero, bear] = [alice.creature("1/1", "Banding"), alice.creature()];
  alice.attack(hero, bear);
  alice.choose([hero, bear]);
  bob.block();
  bob.effect("Target unblocked attacking creature becomes blocked.", hero);
  game.advanceTo("end of combat");
  expect(bob.life).toBe(20);
});

test("702.22j: a blocker with banding lets the defending player divide the damage, so none need trample over", ({
  game,
  alice,
  bob,
}) => {
  const [wurm, hero, elf] = [alice.creature("6/6", "Trample"), bob.creature("1/1", "Banding"), bob.creature("1/1")];
  alice.attack(wurm);
  bob.block([hero, wurm], [elf, wurm]);
  game.advanceTo("end of combat");
  bob.choose([[elf, 6]]);
  expect([hero.zone, elf.zone, bob.life]).toEqual(["battlefield", "graveyard", 20]);
});

test("702.22k, 702.22m: the attacking player divides, once, the damage of a creature that blocks a band", ({
  game,
  alice,
  bob,
}) => {
  const [hero, ox, ogre] = [alice.creature("1/1", "Banding, banding"), alice.creature("0/4"), bob.creature("3/3")];
  alice.attack(hero, ox);
  alice.choose([hero, ox]);
  bob.block([ogre, hero]);
  game.advanceTo("end of combat");
  alice.choose([[ox, 3]]);
  expect([hero.zone, ox.damage]).toEqual(["battlefield", 3]);
});

test("702.22c, 702.22k bands with other: any number of creatures with the quality may join", ({ game, alice, bob }) => {
  const leader = alice.creature("1/1 Wolf", "Bands with other Wolves");
  const [first, second, elf, ogre] = [
    alice.creature("1/1 Wolf"),
    alice.creature("1/4 Wolf"),
    alice.creature(),
    bob.creature("3/9"),
  ];
  alice.attack(leader, first, second, elf);
  expectIllegal(() => alice.choose([leader, elf]), "702.22c");
  alice.choose([leader, first, second]);
  bob.block([ogre, first]);
  game.advanceTo("end of combat");
  alice.choose([[second, 3]]);
  expect([ogre.damage, bob.life]).toEqual([3, 18]);
});

test("702.22j: one blocker with bands with other needs a second of that quality", ({ game, alice, bob }) => {
  const [ogre, wolf, elf] = [
    alice.creature("3/9"),
    bob.creature("1/1 Wolf", "Bands with other Wolves"),
    bob.creature(),
  ];
  alice.attack(ogre);
  bob.block([wolf, ogre], [elf, ogre]);
  game.advanceTo("end of combat");
  expect(game.question?.player).toBe(alice);
  alice.choose([[wolf, 3]]);
});

test("702.22b: losing banding loses bands with other too", ({ alice }) => {
  const wolf = alice.creature("1/1 Wolf", "Bands with other Wolves");
  expect(wolf.has("bands with other")).toBe(true);
  alice.effect("Target creature loses banding until end of turn.", wolf);
  expect(wolf.has("bands with other")).toBe(false);
});
