import { expect, test } from "../testing/kit.ts";

test("120.4d example 1: damage is prevented first, and then its results are replaced", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "If a player would gain life, that player gains twice that much life instead.");
  const [attacker, blocker] = [alice.creature("3/3", "Wither, lifelink"), bob.creature("2/2")];
  alice.attack(attacker);
  bob.block([blocker, attacker]);
  bob.effect("Prevent the next 2 damage that would be dealt to target nonartifact creature this turn.", blocker);
  game.advanceTo("end of combat");
  expect([blocker.counters("-1/-1"), alice.life, attacker.damage]).toEqual([1, 22, 2]);
});

test("120.5 example: damage doesn't destroy; a state-based action does, afterwards", ({ alice, bob }) => {
  const bear = bob.creature("2/2");
  alice.effect(
    "This spell deals 3 damage to target creature. You gain 1 life for each creature on the battlefield.",
    bear,
  );
  expect([alice.life, bear.zone]).toEqual([21, "graveyard"]);
});

test("615.4 example: prevention works only if it is set up before the damage", ({ game, alice, bob }) => {
  const text = "{0}: Prevent the next 1 damage that would be dealt to this creature this turn.";
  const [quick, slow] = [bob.creature("1/3", text), bob.creature("1/3", text)];
  alice.cast(alice.spell("This spell deals 1 damage to each creature."));
  bob.activate(quick);
  game.resolveAll();
  bob.activate(slow);
  game.resolveAll();
  expect([quick.damage, slow.damage]).toEqual([0, 1]);
});

test("615.10 example: a static prevention applies to each recipient separately", ({ alice, bob }) => {
  alice.permanent("Enchantment", "If a source would deal damage to a Cleric you control, prevent 1 of that damage.");
  const cleric = { type: "Creature — Cleric" };
  const all = [
    alice.creature("1/3", "", cleric),
    alice.creature("1/3", "", cleric),
    alice.creature("1/3"),
    bob.creature("1/3", "", cleric),
  ];
  bob.effect("This spell deals 2 damage to each creature.");
  expect(all.map(({ damage }) => damage)).toEqual([1, 1, 2, 2]);
});

test("609.7a: a Circle of Protection can choose a source that has been sacrificed", ({ game, alice, bob }) => {
  game.supplyMana();
  const [[circle], [fanatic]] = [
    [alice.put("battlefield", "Circle of Protection: Red")],
    [bob.put("battlefield", "Mogg Fanatic"), bob.put("battlefield", "Hill Giant")],
  ];
  bob.activate(fanatic, { targets: [alice] });
  alice.activate(circle);
  game.resolveAll();
  alice.choose(fanatic);
  expect(alice.life).toBe(20);
});

test("609.7a: a chosen creature spell is still the source as a permanent", ({ game, alice, bob }) => {
  game.supplyMana();
  const circle = bob.put("battlefield", "Circle of Protection: Red");
  const goblin = alice.castFromHand("Raging Goblin");
  bob.activate(circle);
  game.resolveAll();
  alice.attack(goblin);
  game.advanceTo("end");
  expect(bob.life).toBe(20);
});

test("Worship stops damage at 1 life, but not loss of life", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Worship");
  bob.put("battlefield", "Grizzly Bears");
  bob.life = 2;
  alice.castFromHand("Lightning Bolt", { targets: [bob] });
  game.resolve();
  expect(bob.life).toBe(1);
  alice.castFromHand("Bump in the Night", { targets: [bob] });
  game.resolve();
  expect(bob.lost).toBe(true);
});

test("Leyline of Punishment lets damage through protection", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Leyline of Punishment");
  const firewalker = bob.put("battlefield", "Kor Firewalker");
  alice.castAndResolve("Pyroclasm");
  expect([firewalker.zone, bob.life]).toEqual(["graveyard", 20]);
});

test("Gideon's Sacrifice stops redirecting once its creature is gone", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Gideon's Sacrifice");
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect(alice.life).toBe(17);
});
