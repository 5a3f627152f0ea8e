import { count, expect, size } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Fork", "the copy is red", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature("5/5", "Protection from red");
  const spell = alice.spell("Destroy all artifacts. ~ deals 1 damage to each creature.");
  alice.cast(spell);
  alice.cast(inHand(), { targets: [spell] });
  settle();
  expect(elf.damage).toEqual(1);
});

playing("Fires of Invention", "two spells, on your own turn", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  for (const _ of [1, 2]) {
    alice.cast(alice.spell("Draw a card."));
    settle(game.question.options[0]);
  }
  const third = alice.spell("Draw a card.");
  expect(alice.canCast(third)).toEqual(false);
  game.advanceTo("upkeep", bob);
  expect(alice.canCast(third)).toEqual(false);
});

playing("Tamiyo, Field Researcher", "the emblem offers spells for free", ({ game, alice, inPlay, settle }) => {
  alice.activateAndResolve(inPlay({ counters: { loyalty: 7 } }), { ability: 2 });
  alice.addMana("{G}{G}");
  alice.castFromHand("Grizzly Bears");
  settle(game.question.options[1]);
  expect([alice.manaPool, alice.cards("hand").length]).toEqual(["{G}{G}", 3]);
});

playing("Hearth Elemental // Stoke Genius", "an Adventure card counts", ({ alice, inHand }) => {
  alice.put("graveyard", "Lightning Bolt");
  alice.put("graveyard", "Bonecrusher Giant");
  alice.put("graveyard", "Grizzly Bears");
  alice.addMana("{R}".repeat(5));
  alice.cast(inHand(), { face: "Hearth Elemental" });
  expect(alice.manaPool).toEqual("{R}");
});

playing("Lullmage's Domination", "it costs less against a full graveyard", ({ alice, bob, inHand }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  for (let n = 0; n < 8; n++) bob.put("graveyard", "Grizzly Bears");
  alice.addMana("{U}".repeat(5));
  alice.cast(inHand(), { x: 4, targets: [giant] });
  expect(alice.manaPool).toEqual("{U}");
});

playing("Battlefield Thaumaturge", "each creature targeted takes off one", ({ alice, bob, inPlay }) => {
  inPlay();
  alice.addMana("{U}{U}{U}");
  alice.cast(alice.spell("Tap two target creatures.", { cost: "{3}" }), { targets: [bob.creature(), bob.creature()] });
  expect(alice.manaPool).toEqual("{U}{U}");
});

playing("Extus, Oriq Overlord // Awaken the Blood Avatar", "each sacrifice takes off two", ({ alice, inHand }) => {
  const elf = alice.creature();
  alice.addMana("{B}{R}{R}{R}{R}{R}{R}");
  alice.cast(inHand(), { face: "Awaken the Blood Avatar", paying: { additional: 1 } });
  expect([elf.zone, alice.manaPool.length]).toEqual(["graveyard", 3]);
});

playing("Asmoranomardicadaistinaculdacar", "it can be cast only after a discard", ({ alice, inHand, settle }) => {
  const card = inHand();
  expect(alice.canCast(card)).toEqual(false);
  const bears = alice.put("hand", "Grizzly Bears");
  alice.effect("Discard a card.");
  settle(bears);
  expect(alice.canCast(card)).toEqual(true);
});

playing("Hundred-Battle Veteran", "from the graveyard it gets a finality counter", ({ alice }) => {
  const card = alice.put("graveyard", "Hundred-Battle Veteran");
  alice.castAndResolve(card);
  card.addCounters("oil");
  card.addCounters("time");
  expect([card.counters("finality"), size(card)]).toEqual([1, "6/6"]);
});

playing("Alania, Divergent Storm", "only the first instant is copied", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  alice.effect("You gain 1 life.");
  settle(true);
  alice.effect("You gain 5 life.");
  expect([alice.life, bob.cards("hand").length]).toEqual([27, 1]);
});

playing("Feather, the Redeemed", "the spell is exiled and comes back", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  const spell = alice.castAndResolve("Giant Growth", { targets: [card] });
  expect(spell.zone).toEqual("exile");
  game.advanceTo("end");
  settle();
  expect(spell.zone).toEqual("hand");
});

playing("Lilah, Undefeated Slickshot", "the spell becomes plotted", ({ game, alice, inPlay, settle }) => {
  inPlay();
  const spell = alice.spell("You gain 1 life.", { cost: "{U}{R}" });
  alice.cast(spell);
  settle(game.question.options);
  expect([spell.zone, spell.designations]).toEqual(["exile", ["plotted"]]);
});

playing("Gandalf of the Secret Fire", "the spell is suspended", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  game.startAt("end", bob);
  const spell = alice.effect("You gain 1 life.");
  game.advanceTo("upkeep", alice);
  settle();
  expect([spell.zone, spell.counters("time")]).toEqual(["exile", 2]);
});

playing("Forger's Foundry", "a spell paid for with its mana may be exiled", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  alice.activate(card, { ability: 0 });
  const spell = alice.spell("You gain 1 life.", { cost: "{U}" });
  alice.cast(spell);
  settle(true);
  expect(spell.zone).toEqual("exile");
});

playing("Sea Gate Stormcaller", "kicked, the next cheap spell is copied twice", ({ alice, inHand, settle }) => {
  alice.cast(inHand(), { kicked: true });
  settle();
  alice.effect("You gain 1 life.");
  alice.effect("You gain 1 life.");
  expect(alice.life).toEqual(24);
});

playing("Smoldering Stagecoach", "the next instant has cascade", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  alice.effect("Target artifact becomes an artifact creature until end of turn.", card);
  alice.setLibrary(["Grizzly Bears"]);
  alice.attack(card);
  settle();
  alice.cast(alice.spell("You gain 1 life.", { cost: "{3}" }));
  settle(true);
  expect(count(alice, "Grizzly Bears")).toEqual(1);
});

playing("Boltbender", "it turns a spell aside", ({ alice, bob, inPlay, settle }) => {
  const card = inPlay({ faceDown: true });
  const bolt = bob.castFromHand("Lightning Bolt", { targets: [alice] });
  alice.turnFaceUp(card);
  settle([bolt], bob);
  expect([alice.life, bob.life]).toEqual([20, 17]);
});

playing("Gandalf, Westward Voyager", "a shared type copies the spell", ({ alice, bob, inPlay }) => {
  inPlay();
  bob.setLibrary(["Lightning Bolt"]);
  alice.castAndResolve(alice.spell("You gain 1 life.", { cost: "{5}" }));
  expect([alice.life, bob.cards("hand")]).toEqual([22, ["Lightning Bolt"]]);
});

playing("Green Slime", "the source is destroyed too", ({ alice, bob, inHand, settle }) => {
  const relic = bob.permanent("Artifact", "{0}: You gain 1 life.");
  bob.activate(relic);
  alice.cast(inHand());
  settle();
  expect([bob.life, relic.zone]).toEqual([20, "graveyard"]);
});

playing("Orvar, the All-Form", "it copies the targeted permanent", ({ alice, inPlay }) => {
  inPlay();
  alice.castAndResolve("Giant Growth", { targets: [alice.put("battlefield", "Grizzly Bears")] });
  expect(count(alice, "Grizzly Bears")).toEqual(2);
});

playing("Shiko and Narset, Unified", "a spell without targets draws a card", ({ alice, inPlay }) => {
  inPlay();
  alice.effect("You gain 1 life.");
  alice.effect("You gain 1 life.");
  expect([alice.life, alice.cards("hand").length]).toEqual([22, 1]);
});

playing("Captured by the Consulate", "the spell is drawn to the creature", ({ alice, bob, inPlay }) => {
  const elf = bob.creature();
  inPlay({ attachedTo: elf });
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect([alice.life, elf.zone]).toEqual([20, "graveyard"]);
});

playing("Ertha Jo, Frontier Mentor", "an ability that targets a player is copied", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  alice.activate(alice.permanent("Artifact", "{0}: Target opponent loses 1 life."), { targets: [bob] });
  settle();
  expect(bob.life).toEqual(18);
});

playing("Bill Potts", "only one copy is made each turn", ({ alice, inPlay }) => {
  const card = inPlay();
  const relic = alice.permanent("Artifact", "{0}: Put a +1/+1 counter on target creature.");
  alice.activateAndResolve(relic, { targets: [card] });
  alice.activateAndResolve(relic, { targets: [card] });
  expect(card.counters("+1/+1")).toEqual(3);
});

playing("Spellweaver Helix", "casting one card copies the other", ({ alice, inHand, settle }) => {
  alice.put("graveyard", "Divination");
  alice.put("graveyard", "Sacred Nectar");
  alice.cast(inHand());
  settle(true);
  alice.castFromHand("Divination");
  settle(true, true);
  expect(alice.life).toEqual(24);
});

playing("Breeches, the Blastmaker", "a lost flip deals damage", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  alice.permanent("Artifact");
  game.fixFlips("lose");
  alice.effect("Draw a card.");
  alice.cast(alice.spell("Draw a card.", { cost: "{3}" }));
  settle(true, bob);
  expect(bob.life).toEqual(17);
});

playing(
  "Hive Mind",
  "each other player gets a copy",
  ({ table, alice, bob, inPlay }) => {
    const { carol } = table;
    inPlay();
    bob.effect("You gain 1 life.");
    expect([alice.life, bob.life, carol.life]).toEqual([21, 21, 21]);
  },
  { players: 3 },
);

playing(
  "Curse of Echoes",
  "each other player may copy",
  ({ table, alice, bob, inPlay, settle }) => {
    const { carol } = table;
    inPlay({ attachedTo: bob });
    bob.effect("You gain 1 life.");
    settle(true, false);
    expect([alice.life, bob.life, carol.life]).toEqual([21, 21, 20]);
  },
  { players: 3 },
);

playing("Tempt with Mayhem", "each opponent's copy earns another", ({ alice, bob, inHand, settle }) => {
  const spell = alice.spell("You gain 1 life.");
  alice.cast(spell);
  alice.cast(inHand(), { targets: [spell] });
  settle(true);
  expect([alice.life, bob.life]).toEqual([23, 21]);
});

playing("Medomai's Prophecy", "the named spell draws two cards", ({ alice, bob, inPlay, settle }) => {
  const card = inPlay({ counters: { lore: 1 } });
  card.addCounters("lore", 1, { asEffect: true });
  settle("Lightning Bolt");
  card.addCounters("lore", 1, { asEffect: true });
  settle();
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Mutated Cultist", "each counter takes one off the next spell", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature("2/2", "", { counters: { oil: 2 } });
  alice.cast(inHand());
  settle(elf);
  alice.addMana("{B}{B}{B}");
  alice.cast(alice.spell("Draw a card.", { cost: "{3}" }));
  expect(alice.manaPool).toEqual("{B}{B}");
});

playing("Cherished Hatchling", "a Dinosaur fights as it enters", ({ game, alice, bob, inPlay, settle }) => {
  const elf = bob.creature();
  inPlay().destroy();
  settle();
  game.advanceTo("end");
  alice.cast(alice.creature("3/3 Dinosaur", "", { zone: "hand" }));
  settle(true);
  expect(elf.zone).toEqual("graveyard");
});

playing("Angelic Arbiter", "an opponent who casts a spell can't attack", ({ game, bob, inPlay }) => {
  inPlay();
  const elf = bob.creature();
  game.startAt("precombat main", bob);
  bob.effect("Draw a card.");
  expect(bob.canAttack(elf)).toEqual(false);
});

playing("Angelic Arbiter", "an opponent who attacks can't cast spells", ({ game, bob, inPlay }) => {
  inPlay();
  const elf = bob.creature();
  game.startAt("precombat main", bob);
  bob.attack(elf);
  expect(bob.canCast(bob.spell("Draw a card."))).toEqual(false);
});

playing("Brain Gorgers", "a sacrifice counters it", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  const card = inHand();
  alice.cast(card);
  settle(true);
  expect([card.zone, elf.zone]).toEqual(["graveyard", "graveyard"]);
});

playing("Overwhelming Splendor", "loyalty and mana abilities still work", ({ game, bob, inPlay }) => {
  inPlay({ attachedTo: bob });
  game.startAt("precombat main", bob);
  const cards = [
    bob.permanent("Artifact", "{0}: Draw a card."),
    bob.put("battlefield", "Forest"),
    bob.permanent("Planeswalker — Jace", "+1: Draw a card.", { loyalty: 3 }),
  ];
  expect(cards.map((one) => bob.canActivate(one))).toEqual([false, true, true]);
});

playing("Bladehold War-Whip", "other Equipment equips for less", ({ alice, inPlay }) => {
  inPlay();
  alice.addMana("{R}{R}");
  alice.activate(alice.permanent("Artifact — Equipment", "Equip {2}"), { targets: [alice.creature()] });
  expect(alice.manaPool).toEqual("{R}");
});

playing("Nicol Bolas, Dragon-God", "he borrows only loyalty abilities", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  bob.permanent("Planeswalker — Jace", "{0}: You gain 1 life.\n+2: You gain 5 life.", { loyalty: 3 });
  alice.activateAndResolve(card, { ability: 3 });
  expect([alice.life, card.counters("loyalty")]).toEqual([25, 6]);
});

playing("Razorfield Ripper", "it grows with the energy", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  alice.energy = 2;
  alice.attack(card);
  settle();
  expect(size(card)).toEqual("6/6");
});

playing("Alhammarret, High Arbiter", "the revealed card can't be cast", ({ alice, bob, inHand, settle }) => {
  const bolt = bob.put("hand", "Lightning Bolt");
  alice.cast(inHand());
  settle("Lightning Bolt");
  expect(bob.canCast(bolt, { targets: [alice] })).toEqual(false);
});
