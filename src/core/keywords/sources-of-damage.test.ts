import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("702.2e, 702.15c, 702.80b: a source that has left deals damage with the keywords that it last had", ({
  alice,
  bob,
}) => {
  const [it, wall] = [
    alice.creature("1/1", "Sacrifice ~: ~ deals 1 damage to target creature."),
    bob.creature("0/9", "Indestructible"),
  ];
  const victim = bob.creature("0/9");
  alice.effect("Target creature gains lifelink and wither until end of turn.", it);
  alice.activateAndResolve(it, { targets: [wall] });
  const other = alice.creature("1/1", "Sacrifice ~: ~ deals 1 damage to target creature.");
  alice.effect("Target creature gains deathtouch until end of turn.", other);
  alice.activateAndResolve(other, { targets: [victim] });
  expect([alice.life, wall.counters("-1/-1"), victim.zone]).toEqual([21, 1, "graveyard"]);
});

test("702.90d: a source that has left still has the infect that it last had", ({ alice, bob }) => {
  const it = alice.creature("1/1", "Sacrifice ~: ~ deals 1 damage to any target.");
  alice.effect("Target creature gains infect until end of turn.", it);
  alice.activateAndResolve(it, { targets: [bob] });
  expect([bob.life, bob.counters("poison")]).toEqual([20, 1]);
});

test("702.2d, 702.15d, 702.80c, 702.90e: these keywords work on a spell", ({ alice, bob }) => {
  const [first, second] = [bob.creature("0/9"), bob.creature("0/9")];
  alice.effect("Deathtouch, lifelink\n~ deals 1 damage to any target.", first);
  alice.effect("Wither\n~ deals 1 damage to any target.", second);
  alice.effect("Infect\n~ deals 1 damage to any target.", bob);
  expect([first.zone, alice.life, second.counters("-1/-1"), bob.counters("poison")]).toEqual(["graveyard", 21, 1, 1]);
});

test("702.2c: with deathtouch, one damage is lethal for trample", ({ alice, bob }) => {
  const wall = bob.creature("0/9");
  alice.playCombat(alice.creature("5/5", "Deathtouch, trample"), wall);
  alice.choose([
    [wall, 1],
    [bob, 4],
  ]);
  expect(bob.life).toBe(16);
});

test("702.4c: a creature that loses double strike after the first step deals no more damage", ({
  game,
  alice,
  bob,
}) => {
  const it = alice.creature("2/2", "Double strike");
  alice.attack(it);
  game.advanceTo("first-strike damage");
  alice.effect("Target creature loses double strike until end of turn.", it);
  game.advanceTo("end of combat");
  expect(bob.life).toBe(18);
});

test("702.4d: a first striker that gains double strike deals damage again", ({ game, alice, bob }) => {
  const it = alice.creature("2/2", "First strike");
  alice.attack(it);
  game.advanceTo("first-strike damage");
  alice.effect("Target creature gains double strike until end of turn.", it);
  game.advanceTo("end of combat");
  expect(bob.life).toBe(16);
});

test("702.7c: gaining or losing first strike between the steps changes nothing", ({ game, alice, bob }) => {
  const [fast, slow] = [alice.creature("1/1", "First strike"), alice.creature("4/4")];
  alice.attack(fast, slow);
  game.advanceTo("first-strike damage");
  alice.effect("Target creature loses first strike until end of turn.", fast);
  alice.effect("Target creature gains first strike until end of turn.", slow);
  game.advanceTo("end of combat");
  expect(bob.life).toBe(15);
});

test("702.19a: trample does nothing for a blocker", ({ alice, bob }) => {
  alice.playCombat(alice.creature("1/1"), bob.creature("5/5", "Trample"));
  expect(alice.life).toBe(20);
});

test("702.19c example: trample over planeswalkers counts the damage that others assign to the planeswalker", ({
  game,
  alice,
  bob,
}) => {
  const walker = bob.permanent("Planeswalker — Jace", "", { loyalty: 3 });
  const [small, large] = [alice.creature("1/1"), alice.creature("7/7", "Trample over planeswalkers")];
  alice.attack([small, walker], [large, walker]);
  game.advanceTo("end of combat");
  expectIllegal(
    () =>
      alice.choose([
        [walker, 1],
        [bob, 6],
      ]),
    "702.19b",
  );
  alice.choose([
    [walker, 2],
    [bob, 5],
  ]);
  expect([walker.zone, bob.life]).toEqual(["graveyard", 15]);
});

test("702.19d: with its blocker gone, a trampler assigns everything to the player", ({ game, alice, bob }) => {
  const [it, wall] = [alice.creature("5/5", "Trample"), bob.creature("0/9")];
  alice.attack(it);
  bob.block([wall, it]);
  wall.destroy();
  game.advanceTo("end of combat");
  expect(bob.life).toBe(15);
});

test("702.19e, 702.19f: only trample over planeswalkers reaches the player when the planeswalker is gone", ({
  game,
  alice,
  bob,
}) => {
  const walker = bob.permanent("Planeswalker — Jace", "", { loyalty: 3 });
  alice.attack(
    [alice.creature("5/5", "Trample"), walker],
    [alice.creature("7/7", "Trample over planeswalkers"), walker],
  );
  walker.destroy();
  game.advanceTo("end of combat");
  expect(bob.life).toBe(13);
});

test("702.23b: rampage counts the blockers once, as it resolves", ({ game, alice, bob }) => {
  const [it, first, second] = [alice.creature("2/2", "Rampage 2"), bob.creature(), bob.creature()];
  alice.attack(it);
  bob.block([first, it], [second, it]);
  game.resolveAll();
  second.destroy();
  expect(size(it)).toBe("4/4");
});

test(
  "702.121a: melee counts the opponents attacked, though an attacker has left, and no planeswalker",
  ({ game, alice, bob, carol, dave }) => {
    const [it, gone, third] = [alice.creature("2/2", "Melee"), alice.creature(), alice.creature()];
    alice.attack([it, bob], [gone, carol], [third, dave.permanent("Planeswalker — Jace", "", { loyalty: 3 })]);
    gone.destroy();
    game.resolveAll();
    expect(size(it)).toBe("4/4");
  },
  { players: 4 },
);
