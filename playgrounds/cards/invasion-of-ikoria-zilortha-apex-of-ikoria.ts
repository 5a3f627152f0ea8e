import { expect, scenario } from "judgecall";

export const about = "Invasion of Ikoria // Zilortha, Apex of Ikoria";

export const allOrNothing = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Zilortha, Apex of Ikoria");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(wurm);
  bob.block([bears, wurm]);
  game.advanceTo("combat damage");
  expect(
    game.isLegal(() =>
      alice.choose([
        [bears, 2],
        [bob, 4],
      ]),
    ),
    "Alice can't split the Wurm's damage between the Bears and Bob",
  ).toBe(false);
  alice.choose(true);
  expect([bob.life, bears.damage], "She sends all 6 to Bob, and none to the Bears").toEqual([14, 0]);
  expect(wurm.damage, "The Bears still deal 2 to the Wurm").toBe(2);
});

export const battlesDoNotFight = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goblin = alice.put("library", "Raging Goblin");
  const invasion = alice.put("hand", "Invasion of Ikoria");
  const coating = alice.put("battlefield", "Liquimetal Coating");
  alice.put("battlefield", "March of the Machines");
  alice.put("battlefield", "Fervor");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(invasion, { x: 1 });
  game.resolveAll();
  game.chooseFreely(goblin, "library", true);
  alice.activate(coating, { targets: [invasion] });
  game.resolve();
  expect(
    [invasion.is("creature"), invasion.is("battle"), invasion.has("haste")],
    "The Invasion becomes a creature with haste, and is still a battle",
  ).toEqual([true, true, true]);
  expect(
    [alice.canAttack([invasion, bob]), alice.canAttack([goblin, bob])],
    "It can't attack, though the Goblin that it fetched can",
  ).toEqual([false, true]);
  game.advanceTo("precombat main", bob);
  coating.untap();
  alice.activate(coating, { targets: [invasion] });
  bob.attack(giant);
  expect(
    [invasion.is("creature"), alice.canBlock([invasion, giant])],
    "Animated again in Bob's turn, it can't block",
  ).toEqual([true, false]);
});

export const attackerBecomesABattle = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goblin = alice.put("library", "Raging Goblin");
  const invasion = alice.put("hand", "Invasion of Ikoria");
  alice.put("battlefield", "Mycosynth Lattice");
  alice.put("battlefield", "March of the Machines");

  alice.cast(invasion, { x: 1 });
  game.resolveAll();
  game.chooseFreely(goblin, "library", true);
  goblin.addCounters("defense");
  alice.attack([goblin, bob]);
  alice.cast(alice.put("hand", "Cytoshape"), { targets: [goblin] });
  game.resolve();
  alice.choose(invasion);
  expect(
    [goblin.is("creature"), goblin.is("battle"), goblin.attacking],
    "As a copy of the animated Invasion, the Goblin is both creature and battle, and stops attacking",
  ).toEqual([true, true, false]);
});

export const copyWithoutCounters = scenario(({ game, alice }) => {
  game.supplyMana();
  const goblin = alice.put("library", "Raging Goblin");
  const invasion = alice.put("hand", "Invasion of Ikoria");
  alice.put("battlefield", "Mycosynth Lattice");
  alice.put("battlefield", "March of the Machines");

  alice.cast(invasion, { x: 1 });
  game.resolveAll();
  game.chooseFreely(goblin, "library", true);
  alice.cast(alice.put("hand", "Cytoshape"), { targets: [goblin] });
  game.resolve();
  alice.choose(invasion);
  expect(
    [goblin.zone, game.stack, game.question],
    "The Goblin becomes a copy with no defense counters, so it goes to the graveyard, and nothing exiles or casts it",
  ).toEqual(["graveyard", [], undefined]);
});

export const stopsBeingABattle = scenario(({ game, alice }) => {
  game.supplyMana();
  const goblin = alice.put("library", "Raging Goblin");
  const invasion = alice.put("hand", "Invasion of Ikoria");
  alice.put("battlefield", "Vedalken Orrery");
  const song = alice.put("hand", "Song of the Dryads");

  alice.cast(invasion, { x: 1 });
  game.resolveAll();
  game.chooseFreely(goblin, "library", true);
  alice.attack([goblin, invasion]);
  alice.cast(song, { targets: [invasion] });
  game.resolve();
  song.destroy();
  game.advanceTo("end of combat");
  expect(
    [invasion.is("battle"), invasion.counters("defense")],
    "The Invasion was a Forest for a moment, so it is out of combat and takes no damage",
  ).toEqual([true, 6]);
});

export const controllerChanges = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const goblin = alice.put("library", "Raging Goblin");
  const invasion = alice.put("hand", "Invasion of Ikoria");
  const word = carol.put("hand", "Word of Seizing");

  alice.cast(invasion, { x: 1 });
  game.resolveAll();
  alice.choose(bob);
  game.chooseFreely(goblin, "library", true);
  alice.attack([goblin, invasion]);
  carol.cast(word, { targets: [invasion] });
  game.advanceTo("end of combat");
  expect(
    [invasion.controller, invasion.counters("defense")],
    "Carol takes the Invasion during the attack, so it takes no damage",
  ).toEqual([carol, 6]);
});

export const copyGetsAProtector = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const goblin = alice.put("library", "Raging Goblin");
  const invasion = alice.put("hand", "Invasion of Ikoria");
  alice.put("battlefield", "Mycosynth Lattice");
  alice.put("battlefield", "March of the Machines");

  alice.cast(invasion, { x: 1 });
  game.resolveAll();
  alice.choose(bob);
  game.chooseFreely(goblin, "library", true);
  goblin.addCounters("defense");
  alice.cast(alice.put("hand", "Cytoshape"), { targets: [goblin] });
  game.resolve();
  alice.choose(invasion);
  expect(
    [game.question?.player, game.question?.options],
    "The Goblin becomes a copy of the Siege, and Alice picks an opponent to protect it",
  ).toEqual([alice, [bob, carol]]);
  alice.choose(carol);
  expect([goblin.zone, goblin.is("battle")], "This one stays, since it happens to have a defense counter").toEqual([
    "battlefield",
    true,
  ]);
});

export const protectorLeaves = scenario(({ game, alice, bob, carol, dave }) => {
  game.supplyMana();
  const goblin = alice.put("library", "Raging Goblin");
  const invasion = alice.put("hand", "Invasion of Ikoria");

  alice.cast(invasion, { x: 1 });
  game.resolveAll();
  alice.choose(bob);
  game.chooseFreely(goblin, "library", true);
  bob.concede();
  expect(
    [game.question?.player, game.question?.options, game.stack],
    "When Bob leaves, Alice picks Carol or Dave at once, without using the stack",
  ).toEqual([alice, [carol, dave], []]);
  alice.choose(carol);
  alice.attack([goblin, invasion]);
  expect(goblin.attacking, "With Carol protecting it, the Invasion can be attacked again").toBe(true);
});

export const protectorLeavesMidCombat = scenario(({ game, alice, bob, carol, dave }) => {
  game.supplyMana();
  const goblin = alice.put("library", "Raging Goblin");
  const invasion = alice.put("hand", "Invasion of Ikoria");

  alice.cast(invasion, { x: 1 });
  game.resolveAll();
  alice.choose(bob);
  game.chooseFreely(goblin, "library", true);
  alice.attack([goblin, invasion]);
  bob.concede();
  expect(game.question, "Bob leaves during the attack, and no protector is picked yet").toBeUndefined();
  game.advanceTo("end of combat");
  expect(invasion.counters("defense"), "The Goblin still deals its 1 damage to the Invasion").toBe(5);
  game.advanceTo("postcombat main");
  expect(game.question?.options, "After combat, Alice picks Carol or Dave").toEqual([carol, dave]);
  alice.choose(carol);
});

export const eachCreatureSeparately = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Zilortha, Apex of Ikoria");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const lions = bob.put("battlefield", "Savannah Lions");

  alice.attack(wurm, giant);
  bob.block([bears, wurm], [lions, giant]);
  expect(game.question, "Alice decides nothing when blockers are declared").toBeUndefined();
  game.advanceTo("combat damage");
  alice.choose(true);
  alice.choose(false);
  expect(
    [bob.life, bears.zone, lions.zone],
    "In the damage step she sends the Wurm's damage to Bob, and the Giant's to its blocker",
  ).toEqual([14, "battlefield", "graveyard"]);
});
