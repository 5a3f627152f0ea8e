import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("702.2b deathtouch: one damage destroys a creature", ({ alice, bob }) => {
  const wall = bob.creature("0/9");
  alice.playCombat(alice.creature("1/1", "Deathtouch"), wall);
  expect(wall.zone).toBe("graveyard");
});

test("702.7b first strike: it kills its blocker before that deals damage", ({ alice, bob }) => {
  const [it, blocker] = [alice.creature("2/2", "First strike"), bob.creature()];
  alice.playCombat(it, blocker);
  expect([it.zone, it.damage, blocker.zone]).toEqual(["battlefield", 0, "graveyard"]);
});

test("702.4b double strike: it deals damage in both steps", ({ alice, bob }) => {
  alice.playCombat(alice.creature("2/2", "Double strike"));
  expect(bob.life).toBe(16);
});

test("702.19b trample: what is beyond lethal may go to the player", ({ alice, bob }) => {
  const [it, blocker] = [alice.creature("5/5", "Trample"), bob.creature()];
  alice.playCombat(it, blocker);
  expectIllegal(
    () =>
      alice.choose([
        [blocker, 1],
        [bob, 4],
      ]),
    "702.19",
  );
  alice.choose([
    [blocker, 2],
    [bob, 3],
  ]);
  expect([bob.life, blocker.zone]).toEqual([17, "graveyard"]);
});

test("702.15b lifelink: its controller gains all the damage, even beyond lethal", ({ alice, bob }) => {
  alice.playCombat(alice.creature("4/4", "Lifelink"), bob.creature());
  expect(alice.life).toBe(24);
});

test("702.90b, 702.90c infect: players get poison, and creatures -1/-1 counters", ({ game, alice, bob }) => {
  const [first, second, wall] = [alice.creature("2/2", "Infect"), alice.creature("2/2", "Infect"), bob.creature("0/5")];
  alice.attack(first, second);
  bob.block([wall, first]);
  game.advanceTo("end of combat");
  expect([bob.life, bob.counters("poison"), wall.counters("-1/-1"), wall.damage]).toEqual([20, 2, 2, 0]);
});

test("702.80a wither: its damage to a creature is -1/-1 counters", ({ alice, bob }) => {
  const wall = bob.creature("0/5");
  alice.playCombat(alice.creature("2/2", "Wither"), wall);
  expect([wall.counters("-1/-1"), wall.damage]).toEqual([2, 0]);
});

test("702.164c toxic: the player loses life and gets poison too", ({ alice, bob }) => {
  alice.playCombat(alice.creature("2/2", "Toxic 3"));
  expect([bob.life, bob.counters("poison")]).toEqual([18, 3]);
});

test("702.70a poisonous: combat damage to a player gives that much poison", ({ alice, bob }) => {
  alice.playCombat(alice.creature("2/2", "Poisonous 3"));
  expect([bob.life, bob.counters("poison")]).toEqual([18, 3]);
});

test("702.64a, 702.64b absorb: that much of each source's damage is prevented", ({ alice, bob }) => {
  const it = bob.creature("1/5", "Absorb 2");
  alice.effect("~ deals 3 damage to target creature.", it);
  alice.effect("~ deals 3 damage to target creature.", it);
  expect(it.damage).toBe(2);
});

test("702.115a ingest: the damaged player exiles their top card", ({ alice, bob }) => {
  const top = bob.creature("2/2", "", { zone: "library" });
  alice.playCombat(alice.creature("2/2", "Ingest"));
  expect([top.zone, bob.cards("exile").length]).toEqual(["exile", 1]);
});

test("702.112a, 702.112b renown: it gets its counters only the first time", ({ game, alice, bob }) => {
  const it = alice.creature("2/2", "Renown 2");
  alice.playCombat(it);
  game.advanceTo("precombat main", alice);
  alice.playCombat(it);
  expect([it.counters("+1/+1"), bob.life]).toEqual([2, 14]);
});

test("702.130a afflict: blocking it costs the defending player life", ({ alice, bob }) => {
  alice.playCombat(alice.creature("2/2", "Afflict 3"), bob.creature());
  expect(bob.life).toBe(17);
});

test("702.45a bushido: it grows when blocked, and when blocking", ({ alice, bob }) => {
  const [it, blocker] = [alice.creature("0/9", "Bushido 2"), bob.creature("0/9", "Bushido 1")];
  alice.playCombat(it, blocker);
  expect([size(it), size(blocker)]).toEqual(["2/11", "1/10"]);
});

test("702.25a flanking: only a blocker without flanking shrinks", ({ game, alice, bob }) => {
  const [it, plain, knight] = [alice.creature("2/2", "Flanking"), bob.creature(), bob.creature("2/2", "Flanking")];
  alice.attack(it);
  bob.block([plain, it], [knight, it]);
  game.resolveAll();
  expect([size(plain), size(knight)]).toEqual(["1/1", "2/2"]);
});

test("702.23a rampage: it grows for each blocker beyond the first", ({ game, alice, bob }) => {
  const it = alice.creature("2/2", "Rampage 2");
  const blockers = [bob.creature(), bob.creature(), bob.creature()];
  alice.attack(it);
  bob.block(...blockers.map((blocker) => [blocker, it] as const));
  game.resolveAll();
  expect(size(it)).toBe("6/6");
});

test("702.68a frenzy: it grows when it isn't blocked", ({ alice, bob }) => {
  const it = alice.creature("2/2", "Frenzy 3");
  alice.playCombat(it);
  expect([size(it), bob.life]).toEqual(["5/2", 15]);
});
