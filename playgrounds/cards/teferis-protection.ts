import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Teferi's Protection";

export const phasedOutTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const electrolyze = bob.put("hand", "Electrolyze");

  bob.cast(electrolyze, { targets: [bears] });
  alice.cast(protection);
  game.resolveAll();
  expect([bears.zone, bears.damage], "The phased-out Bears are dealt no damage").toEqual(["battlefield", 0]);
  expect(bob.cards("hand"), "Bob doesn't even draw for Electrolyze").toEqual([]);
});

export const oneTargetPhasesOut = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const lions = alice.put("battlefield", "Savannah Lions");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const electrolyze = bob.put("hand", "Electrolyze");

  bob.cast(electrolyze, { targets: [lions, elves] });
  alice.cast(protection);
  game.resolveAll();
  expect([lions.zone, elves.zone], "Electrolyze misses the Lions and kills the Elves").toEqual([
    "battlefield",
    "graveyard",
  ]);
  expect(bob.cards("hand"), "With the Elves still a legal target, Bob draws").toHaveLength(1);
});

export const durationEnds = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const sower = alice.put("hand", "Sower of Temptation");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(sower);
  game.resolve();
  game.chooseFreely(bears);
  game.resolveAll();
  expect(bears.controller, "Alice has the Bears for as long as the Sower stays").toBe(alice);

  alice.cast(protection);
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  expect([sower.phasedOut, bears.controller], "The Sower phases back in, but the Bears are Bob's again").toEqual([
    false,
    bob,
  ]);
});

export const readyAfterPhasingIn = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const bears = alice.put("battlefield", "Grizzly Bears", { summoningSick: true });
  const elves = alice.put("battlefield", "Llanowar Elves", { summoningSick: true });

  alice.cast(protection);
  game.resolveAll();
  expect([bears.phasedOut, elves.phasedOut], "Both new creatures phase out").toEqual([true, true]);

  game.advanceTo("precombat main", alice);
  alice.activate(elves);
  expect(alice.manaPool, "On the turn they phase in, the Elves tap for mana").toBe("{G}");
  alice.attack(bears);
  expect(bears.attacking, "The Bears attack that turn too").toBe(true);
});

export const exileLasts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const light = alice.put("hand", "Banishing Light");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(light);
  game.resolveAll();
  alice.cast(protection);
  game.resolveAll();
  expect([light.phasedOut, bears.zone], "Banishing Light phases out, and the Bears stay in exile").toEqual([
    true,
    "exile",
  ]);
});

export const choicesRemembered = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const automaton = alice.put("battlefield", "Adaptive Automaton");
  alice.choose("Bear");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(protection);
  game.resolveAll();
  expect(automaton.phasedOut, "The Automaton, for which Alice chose Bear, phases out").toBe(true);

  game.advanceTo("upkeep", alice);
  expect([automaton.is("Bear"), bears.power], "Back again, it is still a Bear and still boosts the Bears").toEqual([
    true,
    3,
  ]);
});

export const attachmentsReturn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });

  alice.cast(protection);
  game.resolveAll();
  expect([splitter.phasedOut, pacifism.phasedOut], "Bonesplitter and Bob's Pacifism phase out with the Bears").toEqual([
    true,
    true,
  ]);

  game.advanceTo("upkeep", alice);
  expect([bears.phasedOut, splitter.phasedOut, pacifism.phasedOut], "All three phase in together").toEqual([
    false,
    false,
    false,
  ]);
  expect([splitter.attachedTo, pacifism.attachedTo], "Both are still attached to the Bears").toEqual([bears, bears]);
});

export const attachedToOthers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const pacifism = alice.put("battlefield", "Pacifism", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const arrest = alice.put("battlefield", "Arrest", { attachedTo: giant });
  const sword = alice.put("battlefield", "Short Sword", { attachedTo: giant });

  alice.cast(protection);
  game.resolveAll();
  giant.destroy();
  expect(arrest.zone, "Phased out, Arrest doesn't follow the Giant to the graveyard yet").toBe("battlefield");

  game.advanceTo("upkeep", alice);
  expect([pacifism.attachedTo, splitter.attachedTo], "Pacifism and Bonesplitter phase in on Bob's Bears").toEqual([
    bears,
    bears,
  ]);
  expect([sword.zone, sword.attachedTo], "The Giant's Short Sword phases in unattached").toEqual([
    "battlefield",
    undefined,
  ]);
  expect(arrest.zone, "Arrest phases in with nothing to enchant and goes to the graveyard").toBe("graveyard");
});

export const attachedToPlayers = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const protection = alice.put("hand", "Teferi's Protection");
    const onBob = alice.put("battlefield", "Curse of Death's Hold", { attachedTo: bob });
    const onCarol = alice.put("battlefield", "Curse of Exhaustion", { attachedTo: carol });

    alice.cast(protection);
    game.resolveAll();
    carol.concede();
    expect(onCarol.zone, "Carol leaves while her Curse is phased out, and it stays for now").toBe("battlefield");

    game.advanceTo("upkeep", alice);
    expect([onBob.phasedOut, onBob.attachedTo], "Bob's Curse phases in attached to him").toEqual([false, bob]);
    expect(onCarol.zone, "Carol's Curse phases in unattached and goes to the graveyard").toBe("graveyard");
  },
  { players: 3 },
);

export const replacedByLifeGain = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const words = alice.put("battlefield", "Words of Worship");

  alice.activate(words);
  game.resolveAll();
  alice.cast(protection);
  game.resolveAll();
  alice.draw();
  expect(
    [alice.cards("hand"), alice.life],
    "Words of Worship replaces Alice's draw, and she gets neither card nor life",
  ).toEqual([[], 20]);
});

export const replacedByLifeLoss = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const scrivener = alice.put("hand", "Blood Scrivener");

  alice.cast(protection);
  game.resolveAll();
  alice.cast(scrivener);
  game.resolveAll();
  alice.draw();
  expect(
    [alice.cards("hand").length, alice.life],
    "Blood Scrivener's replacement applies, but its loss of life comes to nothing",
  ).toEqual([2, 20]);
});

export const gainNotReplaced = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const lich = alice.put("hand", "Nefarious Lich");
  const nectar = alice.put("hand", "Sacred Nectar");

  alice.cast(protection);
  game.resolveAll();
  alice.cast(lich);
  game.resolveAll();
  alice.cast(nectar);
  game.resolveAll();
  expect(
    [alice.cards("hand"), alice.life],
    "Alice can't gain life, so Nefarious Lich has nothing to turn into draws",
  ).toEqual([[], 20]);
});

export const lossNotReplaced = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const protection = alice.put("hand", "Teferi's Protection");
  bob.put("battlefield", "Bloodletter of Aclazotz");
  const tithe = bob.put("hand", "Blood Tithe");

  bob.cast(tithe);
  alice.cast(protection);
  game.resolveAll();
  expect(alice.life, "Alice can't lose life, so the Bloodletter has no loss to turn into a doubled one").toBe(20);
});

export const playerTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const helix = bob.put("hand", "Lightning Helix");

  bob.cast(helix, { targets: [alice] });
  alice.cast(protection);
  game.resolveAll();
  expect([alice.life, bob.life], "Lightning Helix doesn't resolve, so Bob gains no life either").toEqual([20, 20]);
});

export const playerAndCreatureTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const electrolyze = bob.put("hand", "Electrolyze");

  bob.cast(electrolyze, { targets: [alice, elves] });
  alice.cast(protection);
  game.resolveAll();
  expect([alice.life, elves.zone], "Electrolyze misses Alice and kills the Elves").toEqual([20, "graveyard"]);
  expect(bob.cards("hand"), "Bob still draws Electrolyze's card").toHaveLength(1);
});

export const gainAsCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const wall = bob.put("battlefield", "Wall of Shards");

  alice.cast(protection);
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  game.resolveAll();
  expect(
    [game.question, wall.zone],
    "Bob can't pay the Wall's upkeep by having Alice gain life, so he sacrifices it",
  ).toEqual([undefined, "graveyard"]);
});

export const threeThings = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const curse = bob.put("battlefield", "Curse of Death's Hold", { attachedTo: alice });
  const nighthawk = bob.put("battlefield", "Vampire Nighthawk");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const shock = bob.put("hand", "Shock");

  alice.cast(protection);
  game.resolveAll();
  expect(curse.zone, "Bob's Curse falls off Alice").toBe("graveyard");
  expectIllegal(() => bob.cast(shock, { targets: [alice] }), "702.16b", "Shock can't target Alice");
  expectIllegal(() => bob.activate(sorcerer, { targets: [alice] }), "702.16b", "Nor can the Sorcerer's ability");
  nighthawk.dealDamage(alice, 2);
  expect([alice.life, bob.life], "The Nighthawk's damage is prevented, so its lifelink gains nothing").toEqual([
    20, 20,
  ]);
});

export const tokensReturn = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const treasure = alice.put("battlefield", "Treasure");

  alice.cast(protection);
  game.resolveAll();
  expect(treasure.phasedOut, "The Treasure token phases out").toBe(true);

  game.advanceTo("upkeep", alice);
  expect([treasure.exists, treasure.phasedOut], "The Treasure is back on Alice's next turn").toEqual([true, false]);
});

export const noExchange = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep");
  alice.life = 5;
  const protection = alice.put("hand", "Teferi's Protection");
  const magus = alice.put("battlefield", "Magus of the Mirror");

  alice.activate(magus, { targets: [bob] });
  alice.cast(protection);
  game.resolveAll();
  expect([alice.life, bob.life], "The Magus's exchange doesn't happen, for Alice or for Bob").toEqual([5, 20]);
});

export const noSetting = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  bob.put("battlefield", "Grizzly Bears");
  const biorhythm = alice.put("hand", "Biorhythm");

  alice.cast(protection);
  game.resolveAll();
  alice.cast(biorhythm);
  game.resolveAll();
  expect([alice.life, bob.life], "Biorhythm sets Bob's life to 1 and leaves Alice's alone").toEqual([20, 1]);
});

export const borrowedCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const treason = alice.put("hand", "Act of Treason");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(treason, { targets: [bears] });
  game.resolveAll();
  alice.cast(protection);
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(bears.phasedOut, "The borrowed Bears don't phase in on Bob's turn").toBe(true);
  game.advanceTo("upkeep", alice);
  expect([bears.phasedOut, bears.controller], "They phase in on Alice's turn, under Bob's control").toEqual([
    false,
    bob,
  ]);
});

export const borrowerLeaves = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const protection = alice.put("hand", "Teferi's Protection");
    const treason = alice.put("hand", "Act of Treason");
    const bears = bob.put("battlefield", "Grizzly Bears");

    alice.cast(treason, { targets: [bears] });
    game.resolveAll();
    alice.cast(protection);
    game.resolveAll();
    game.advanceTo("upkeep", bob);
    alice.concede();
    game.advanceTo("upkeep", carol);
    expect(bears.phasedOut, "Alice has left, and on Carol's turn the Bears are still phased out").toBe(true);
    game.advanceTo("upkeep", bob);
    expect([bears.phasedOut, bears.controller], "They phase in for Bob once Alice's turn would have come").toEqual([
      false,
      bob,
    ]);
  },
  { players: 3 },
);

export const untapSkipped = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const stasis = bob.put("battlefield", "Stasis");
  const shock = bob.put("hand", "Shock");

  alice.cast(protection);
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  game.resolveAll();
  bob.choose(true);
  game.advanceTo("upkeep", alice);
  expect(bears.phasedOut, "Stasis skips Alice's untap step, so the Bears stay phased out").toBe(true);
  bob.cast(shock, { targets: [alice] });
  game.resolveAll();
  expect(alice.life, "Her turn has begun all the same, so Shock can target her and costs her 2 life").toBe(18);

  stasis.destroy();
  game.advanceTo("upkeep", alice);
  expect(bears.phasedOut, "The Bears phase in at the next untap step that she has").toBe(false);
});

export const otherThingsHappen = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const protection = alice.put("hand", "Teferi's Protection");
  const shock = alice.put("hand", "Shock");
  const rats = bob.put("hand", "Burglar Rat");
  const nighthawk = bob.put("battlefield", "Vampire Nighthawk");

  bob.cast(rats);
  alice.cast(protection);
  game.resolveAll();
  expect(shock.zone, "Burglar Rat doesn't target, so Alice discards").toBe("graveyard");

  bob.attack(nighthawk);
  expect(nighthawk.attacking, "The Nighthawk can attack her").toBe(true);
  game.advanceTo("end of combat");
  expect([alice.life, bob.life], "Its combat damage is prevented, so Bob gains no life from it").toEqual([20, 20]);
});

export const countersStay = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });

  alice.cast(protection);
  game.resolveAll();
  expect(bears.phasedOut, "The Bears phase out with two counters").toBe(true);

  game.advanceTo("upkeep", alice);
  expect([bears.phasedOut, bears.counters("+1/+1")], "They phase in with both counters").toEqual([false, 2]);
});

export const noTriggers = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const thragtusk = alice.put("battlefield", "Thragtusk");

  alice.cast(protection);
  game.resolve();
  expect([thragtusk.phasedOut, game.stack.length], "Thragtusk phases out without triggering for a Beast").toEqual([
    true,
    0,
  ]);

  game.advanceTo("upkeep", alice);
  expect([thragtusk.phasedOut, game.stack.length, alice.life], "It phases in without triggering for life").toEqual([
    false,
    0,
    20,
  ]);
});

export const unpreventable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const protection = alice.put("hand", "Teferi's Protection");
  bob.put("battlefield", "Questing Beast");
  const nighthawk = bob.put("battlefield", "Vampire Nighthawk");
  const elf = bob.put("battlefield", "Glistener Elf");
  const magpie = bob.put("battlefield", "Thieving Magpie");

  alice.cast(protection);
  game.resolveAll();
  bob.attack(nighthawk, elf, magpie);
  game.advanceTo("end of combat");
  expect(alice.life, "Questing Beast makes the damage unpreventable, yet Alice stays at 20").toBe(20);
  expect([bob.life, alice.poison], "Lifelink and infect both work").toEqual([22, 1]);
  expect(bob.cards("hand"), "The Magpie sees its damage, and Bob draws").toHaveLength(1);
});

export const restResolves = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const whisper = alice.put("hand", "Night's Whisper");
  const revitalize = alice.put("hand", "Revitalize");

  alice.cast(protection);
  game.resolveAll();
  alice.cast(revitalize);
  game.resolveAll();
  expect([alice.cards("hand").length, alice.life], "Revitalize draws Alice a card and gains her nothing").toEqual([
    2, 20,
  ]);
  alice.cast(whisper);
  game.resolveAll();
  expect([alice.cards("hand").length, alice.life], "Night's Whisper draws her two and costs her nothing").toEqual([
    3, 20,
  ]);
});

export const asIfGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const warden = alice.put("battlefield", "Soul Warden");
  alice.put("battlefield", "Night of Souls' Betrayal");
  alice.put("battlefield", "Glorious Anthem");
  const giant = bob.put("battlefield", "Hill Giant");
  const murder = bob.put("hand", "Murder");

  alice.cast(protection);
  game.resolveAll();
  expect(bob.canCast(murder, { targets: [warden] }), "Murder can't target the phased-out Warden").toBe(false);
  expect(giant.power, "Alice's Night of Souls' Betrayal no longer shrinks the Giant").toBe(3);
  bob.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "The Warden doesn't trigger when the Bears enter").toHaveLength(0);
  expect(alice.canAttack(warden), "The Warden can't attack").toBe(false);

  game.advanceTo("precombat main", bob);
  bob.attack(giant);
  expect(alice.canBlock([warden, giant]), "Nor can it block").toBe(false);
});

export const noLifePayments = scenario(({ game, alice }) => {
  game.supplyMana();
  const protection = alice.put("hand", "Teferi's Protection");
  const deluge = alice.put("hand", "Toxic Deluge");

  alice.cast(protection);
  game.resolveAll();
  expect(alice.canCast(deluge, { x: 1 }), "Alice can't pay 1 life for Toxic Deluge").toBe(false);
  alice.cast(deluge, { x: 0 });
  expect(deluge.zone, "She can cast it by paying 0 life").toBe("stack");
});
