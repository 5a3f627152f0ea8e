import { expect, expectIllegal, size, test, tokens, tokensOf } from "../testing/kit.ts";

test("702.86a annihilator: the defending player sacrifices that many permanents", ({ game, alice, bob }) => {
  const [first, second, third] = [bob.creature(), bob.permanent("Land"), bob.permanent("Artifact")];
  alice.attack(alice.creature("2/2", "Annihilator 2"));
  game.resolveAll();
  bob.choose([first, second]);
  expect([first.zone, second.zone, third.zone]).toEqual(["graveyard", "graveyard", "battlefield"]);
});

test("702.91a battle cry: only the other attackers grow", ({ game, alice }) => {
  const [it, other, home] = [alice.creature("2/2", "Battle cry"), alice.creature(), alice.creature()];
  alice.attack(it, other);
  game.resolveAll();
  expect([it, other, home].map(size)).toEqual(["2/2", "3/2", "2/2"]);
});

test("702.83a, 702.83b exalted: a lone attacker grows", ({ game, alice }) => {
  const [it, other] = [alice.creature("2/2", "Exalted"), alice.creature()];
  alice.attack(other);
  game.resolveAll();
  expect([it, other].map(size)).toEqual(["2/2", "3/3"]);
});

test("702.83a, 702.83b exalted: two attackers don't", ({ game, alice }) => {
  const [it, other] = [alice.creature("2/2", "Exalted"), alice.creature()];
  alice.attack(it, other);
  game.resolveAll();
  expect([it, other].map(size)).toEqual(["2/2", "2/2"]);
});

test("702.105a dethrone: it grows for attacking a player tied for most life, and no other", ({
  game,
  alice,
  bob,
  carol,
}) => {
  const [first, second] = [alice.creature("2/2", "Dethrone"), alice.creature("2/2", "Dethrone")];
  carol.life = 19;
  alice.attack([first, bob], [second, carol]);
  game.resolveAll();
  expect([first.counters("+1/+1"), second.counters("+1/+1")]).toEqual([1, 0]);
});

test("702.121a melee: it grows for each opponent attacked", ({ game, alice, bob, carol }) => {
  const [it, second, third] = [alice.creature("2/2", "Melee"), alice.creature(), alice.creature()];
  alice.attack([it, bob], [second, carol], [third, carol]);
  game.resolveAll();
  expect(size(it)).toBe("4/4");
});

test("702.134a mentor: only a smaller attacker gets the counter", ({ game, alice }) => {
  const [it, equal, small] = [alice.creature("2/2", "Mentor"), alice.creature(), alice.creature("1/1")];
  alice.attack(it, equal, small);
  game.resolveAll();
  expect([it, equal, small].map(size)).toEqual(["2/2", "2/2", "2/2"]);
  expect(small.counters("+1/+1")).toBe(1);
});

test("702.149a training: only the one with a stronger companion grows", ({ game, alice }) => {
  const [small, large] = [alice.creature("2/2", "Training"), alice.creature("4/4", "Training")];
  alice.attack(small, large);
  game.resolveAll();
  expect([small.counters("+1/+1"), large.counters("+1/+1")]).toEqual([1, 0]);
});

test("702.116a myriad: a copy attacks each other opponent, until combat ends", ({ game, alice, bob, carol }) => {
  alice.attack([alice.creature("2/2", "Myriad"), bob]);
  game.resolveAll();
  alice.choose(true);
  expect(tokens(alice).map((token) => [token.tapped, token.attacking])).toEqual([[true, true]]);
  game.advanceTo("postcombat main");
  expect([bob.life, carol.life, tokens(alice).length]).toEqual([18, 18, 0]);
});

test("702.181a mobilize: its Warriors attack, and are sacrificed in the end step", ({ game, alice, bob }) => {
  alice.playCombat(alice.creature("2/2", "Mobilize 2"));
  expect([bob.life, tokensOf(alice, "Warrior")]).toEqual([16, ["1/1 R Warrior", "1/1 R Warrior"]]);
  game.advanceTo("upkeep");
  expect(tokens(alice)).toEqual([]);
});

test("702.39a provoke: the target untaps and must block", ({ game, alice, bob }) => {
  const [it, victim] = [alice.creature("2/2", "Provoke"), bob.creature("2/2", "", { tapped: true })];
  alice.attack(it);
  game.resolveAll();
  alice.choose(true);
  expect(victim.tapped).toBe(false);
  expectIllegal(() => bob.block(), "509.1c");
  bob.block([victim, it]);
});

test("702.189a firebending: its mana lasts until combat ends", ({ game, alice }) => {
  alice.playCombat(alice.creature("2/2", "Firebending 2"));
  expect(alice.manaPool).toBe("{R}{R}");
  game.advanceTo("postcombat main");
  expect(alice.manaPool).toBe("");
});

test("702.147a decayed: it can't block, and is sacrificed after it attacks", ({ game, alice, bob }) => {
  const [it, blocker] = [alice.creature("2/2", "Decayed"), bob.creature("2/2", "Decayed")];
  alice.attack(it);
  game.resolveAll();
  expectIllegal(() => bob.block([blocker, it]));
  game.advanceTo("postcombat main");
  expect([bob.life, it.zone]).toEqual([18, "graveyard"]);
});

test("702.49a ninjutsu: it takes the place of an unblocked attacker", ({ game, alice, bob }) => {
  const [it, scout] = [alice.creature("3/3", "Ninjutsu {U}", { zone: "hand" }), alice.creature()];
  alice.attack(scout);
  game.resolveAll();
  expectIllegal(() => alice.activateAndResolve(it, { mana: "{U}" }));
  bob.block();
  alice.activateAndResolve(it, { mana: "{U}" });
  expect([scout.zone, it.tapped, it.attacking]).toEqual(["hand", true, true]);
  game.advanceTo("end of combat");
  expect(bob.life).toBe(17);
});

test("702.122a crew: enough power makes it a creature for the turn", ({ game, alice }) => {
  const it = alice.permanent("Artifact — Vehicle", "Crew 3", { size: "5/5" });
  const first = alice.creature();
  expectIllegal(() => alice.activate(it));
  const second = alice.creature("2/2", "", { summoningSick: true });
  alice.activateAndResolve(it);
  game.resolveAll();
  expect([it.is("creature"), size(it), first.tapped, second.tapped]).toEqual([true, "5/5", true, true]);
  game.advanceTo("upkeep");
  expect(it.is("creature")).toBe(false);
});

test("702.171a, 702.171b saddle: other creatures tap to saddle it", ({ game, alice }) => {
  const it = alice.creature("2/2", "Whenever this creature attacks while saddled, you gain 3 life.\nSaddle 2");
  expectIllegal(() => alice.activate(it));
  const rider = alice.creature();
  alice.activateAndResolve(it);
  game.resolveAll();
  alice.attack(it);
  game.resolveAll();
  expect([rider.tapped, alice.life]).toEqual([true, 23]);
});

test("702.161a living metal: it is a creature only in its controller's turn", ({ game, alice, bob }) => {
  const it = alice.permanent("Artifact — Vehicle", "Living metal", { size: "4/4" });
  expect([it.is("creature"), size(it)]).toEqual([true, "4/4"]);
  game.advanceTo("upkeep", bob);
  expect(it.is("creature")).toBe(false);
});

test("702.154a enlist: a creature that could have attacked lends its power", ({ alice }) => {
  const [soldier, helper] = [alice.creature("2/2", "Enlist"), alice.creature("3/1")];
  const fresh = alice.creature("2/2", "", { summoningSick: true });
  alice.attack(soldier);
  alice.choose(true);
  expect([size(soldier), helper.tapped, fresh.tapped]).toEqual(["2/2", true, false]);
});

test("702.190a, 702.190b sneak: it replaces an unblocked attacker, only in the declare blockers step", ({
  game,
  alice,
  bob,
}) => {
  const [elf, ninja] = [alice.creature(), alice.creature("4/4", "Sneak {1}", { zone: "hand", cost: "{5}" })];
  alice.attack(elf);
  game.resolveAll();
  expectIllegal(() => alice.cast(ninja, { using: "sneak" }));
  bob.block();
  alice.castAndResolve(ninja, { using: "sneak", mana: "{1}" });
  game.advanceTo("end of combat");
  expect([elf.zone, ninja.tapped, bob.life]).toEqual(["hand", true, 16]);
});
