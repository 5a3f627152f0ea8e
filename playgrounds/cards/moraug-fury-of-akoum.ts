import { expect, scenario } from "judgecall";

export const about = "Moraug, Fury of Akoum";

export const enteringAttacking = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Moraug, Fury of Akoum");
  const garrison = alice.put("battlefield", "Hanweir Garrison");
  const mountain = alice.put("hand", "Mountain");

  alice.attack(garrison);
  game.resolveAll();
  const human = alice.card("Human Token");
  expect([human.attacking, human.power], "A Human that entered attacking still has 1 power").toEqual([true, 1]);
  expect(garrison.power, "The Garrison, which was declared as an attacker, has 3").toBe(3);
  game.advanceTo("postcombat main");
  alice.play(mountain);
  game.resolveAll();
  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect([human.tapped, alice.canAttack(human)], "The Human untaps, but can't attack in the added combat").toEqual([
    false,
    false,
  ]);
  alice.put("battlefield", "Fervor");
  expect(alice.canAttack(human), "With haste from Fervor, it can").toBe(true);
});

export const addedCombatFirst = scenario(({ game, alice }) => {
  alice.put("battlefield", "Moraug, Fury of Akoum");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });

  alice.play(alice.put("hand", "Mountain"));
  game.resolveAll();
  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect(bears.tapped, "The added combat comes first, and the Bears untap as it begins").toBe(false);
  alice.attack(bears);
  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect([game.turn, bears.tapped], "The regular combat follows in the same turn, and the Bears stay tapped").toEqual([
    1,
    true,
  ]);
});

export const countsEarlierAttacks = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const moraug = alice.put("hand", "Moraug, Fury of Akoum");
  const unsummon = alice.put("hand", "Unsummon");

  alice.attack(bears);
  game.advanceTo("postcombat main");
  alice.cast(moraug);
  game.resolve();
  expect(bears.power, "The Bears get +1/+0 for an attack made before Moraug arrived").toBe(3);
  alice.cast(unsummon, { targets: [moraug] });
  game.resolve();
  expect(bears.power, "The bonus ends when Moraug leaves").toBe(2);
  alice.cast(moraug);
  game.resolve();
  game.advanceTo("upkeep", bob);
  expect([moraug.zone, bears.power], "With Moraug back, the count starts again in the next turn").toEqual([
    "battlefield",
    2,
  ]);
});

export const bonusOnFirstAttack = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Moraug, Fury of Akoum");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(bears);
  expect([bears.power, bob.life], "The Bears have 3 power before they deal any damage").toEqual([3, 20]);
  game.advanceTo("end of combat");
  expect(bob.life, "Their first attack deals 3").toBe(17);
  expect(bears.power, "Dealing damage adds nothing more").toBe(3);
});

export const twoCombatsInARow = scenario(({ game, alice, bob }) => {
  game.startAt("postcombat main");
  alice.put("battlefield", "Moraug, Fury of Akoum");
  alice.put("battlefield", "Exploration");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });

  alice.play(alice.put("hand", "Mountain"));
  game.resolveAll();
  alice.play(alice.put("hand", "Forest"));
  game.resolveAll();
  game.advanceTo("beginning of combat");
  game.resolveAll();
  alice.attack(bears);
  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect(bears.tapped, "The Bears untap again for the second added combat").toBe(false);
  alice.attack(bears);
  game.advanceTo("end of combat");
  expect([game.turn, bob.life], "They attack in both combats, for 3 and then 4").toEqual([1, 13]);
  game.advanceTo("postcombat main");
  expect(game.activePlayer, "No main phase follows: the next one after combat is Bob's").toBe(bob);
});

export const noMainBetween = scenario(({ game, alice, bob }) => {
  game.startAt("postcombat main");
  alice.put("battlefield", "Moraug, Fury of Akoum");
  alice.put("battlefield", "Exploration");

  alice.play(alice.put("hand", "Mountain"));
  game.resolveAll();
  alice.play(alice.put("hand", "Forest"));
  game.resolveAll();
  game.advanceTo("beginning of combat");
  expect([game.turn, game.stack.length], "The first added combat begins with one untap trigger").toEqual([1, 1]);
  game.advanceTo("postcombat main");
  expect(game.activePlayer, "Alice gets no further main phase this turn").toBe(bob);
});
