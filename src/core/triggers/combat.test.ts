import { count, expect, expectIllegal, test } from "../testing/kit.ts";

test("Shared Animosity counts each changeling once", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Shared Animosity");
  alice.attack(
    alice.put("battlefield", "Changeling Outcast"),
    alice.put("battlefield", "Changeling Outcast"),
    alice.put("battlefield", "Grizzly Bears"),
  );
  game.advanceTo("end of combat");
  game.resolveAll();
  expect(bob.life).toBe(10);
});

test("Sword of Feast and Famine untaps lands and makes the player discard", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const forest = alice.put("battlefield", "Forest", { tapped: true });
  alice.put("battlefield", "Sword of Feast and Famine", { attachedTo: bears });
  bob.put("hand", "Grizzly Bears");
  expectIllegal(() => alice.castFromHand("Giant Growth", { targets: [bears] }));
  alice.attack(bears);
  game.advanceTo("end of combat");
  game.resolveAll();
  expect([forest.tapped, bob.cards("hand").length]).toEqual([false, 0]);
});

test("Corrosive Ooze destroys the Equipment of a creature that died", ({ game, alice, bob }) => {
  game.supplyMana();
  const ooze = alice.put("battlefield", "Corrosive Ooze");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const bonesplitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.attack(ooze);
  bob.block([bears, ooze]);
  game.advanceTo("end");
  game.resolveAll();
  expect(bonesplitter.zone).toBe("graveyard");
});

test("Hellrider deals no damage to an attacked battle", ({ game, alice }) => {
  game.supplyMana();
  const rider = alice.put("battlefield", "Hellrider");
  const siege = alice.put("battlefield", "Invasion of Zendikar");
  alice.attack([rider, siege]);
  game.resolveAll();
  expect(siege.counters("defense")).toBe(3);
});

test("Professional Face-Breaker makes a Treasure for each player hit", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  const breaker = alice.put("battlefield", "Professional Face-Breaker");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.attack([breaker, bob], [bears, bob], [giant, carol]);
  game.advanceTo("end");
  game.resolveAll();
  expect(count(alice, "Treasure")).toBe(2);
});

test("Mangara counts attackers on planeswalkers too", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Mangara, the Diplomat");
  const beleren = bob.put("battlefield", "Jace Beleren");
  alice.attack([alice.put("battlefield", "Grizzly Bears"), bob], [alice.put("battlefield", "Grizzly Bears"), beleren]);
  game.resolveAll();
  expect(bob.cards("hand").length).toBe(1);
});

test("Kestia draws for an attacking enchantment creature", ({ game, alice }) => {
  game.supplyMana();
  alice.attack(alice.put("battlefield", "Kestia, the Cultivator"));
  game.advanceTo("end of combat");
  game.resolveAll();
  expect(alice.cards("hand").length).toBe(1);
});

test("506.4: nothing is blocking an attacker that has regenerated", ({ game, alice, bob }) => {
  game.supplyMana();
  const wretched = alice.put("battlefield", "The Wretched");
  const wurm = bob.put("battlefield", "Craw Wurm");
  alice.attack(wretched);
  bob.block([wurm, wretched]);
  alice.castFromHand("Regenerate", { targets: [wretched] });
  game.advanceTo("postcombat main");
  expect([wretched.zone, wurm.controller]).toEqual(["battlefield", bob]);
});

test("506.4: an attacker that is removed from combat is no longer blocked by its blocker", ({ game, alice, bob }) => {
  const attacker = alice.creature();
  const wall = bob.creature("0/4", "At end of combat, destroy all creatures blocked by this creature.");
  alice.attack(attacker);
  bob.block([wall, attacker]);
  alice.effect("Remove target creature from combat.", attacker);
  game.advanceTo("postcombat main");
  expect(attacker.zone).toBe("battlefield");
});
