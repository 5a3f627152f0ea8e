import { count, expect } from "../testing/kit.ts";
import { testWithMana } from "../testing/real-cards.ts";

testWithMana("Elite Arcanist casts a copy for the card's mana value", ({ alice, bob }) => {
  alice.put("hand", "Lightning Bolt");
  const wizard = alice.castAndResolve("Elite Arcanist");
  alice.choose(true);
  wizard.summoningSick = false;
  alice.activateAndResolve(wizard, { mana: "{C}" });
  alice.choose(true);
  alice.choose(bob);
  expect(bob.life).toEqual(17);
});

testWithMana("Evercoat Ursine plays a hidden card", ({ alice }) => {
  const [wurm] = alice.setLibrary(["Craw Wurm"]);
  const bear = alice.castAndResolve("Evercoat Ursine");
  bear.summoningSick = false;
  alice.playCombat(bear);
  alice.choose([wurm]);
  expect(wurm.zone).toEqual("battlefield");
});

testWithMana("Sandswirl Wanderglyph silences an opponent who attacked", ({ game, alice, bob }) => {
  game.startAt("declare attackers", bob);
  alice.put("battlefield", "Unstable Glyphbridge", { transformed: true });
  const bolt = bob.put("hand", "Lightning Bolt");
  bob.attack(bob.put("battlefield", "Grizzly Bears"));
  expect(bob.canCast(bolt, { targets: [alice] })).toEqual(false);
});

testWithMana("Trickbind shuts off the permanent", ({ game, alice, bob }) => {
  const pinger = bob.permanent("Artifact", "{0}: You gain 1 life.");
  bob.activate(pinger);
  alice.castAndResolve("Trickbind", { targets: game.stack });
  expect([bob.life, bob.canActivate(pinger)]).toEqual([20, false]);
});

testWithMana("Psychic Rebuttal copies the spell that it counters", ({ alice, bob }) => {
  alice.put("graveyard", "Lightning Bolt");
  alice.put("graveyard", "Lightning Bolt");
  const bolt = bob.castFromHand("Lightning Bolt", { targets: [alice] });
  alice.castAndResolve("Psychic Rebuttal", { targets: [bolt] });
  alice.choose(true);
  alice.choose(bob);
  expect([alice.life, bob.life]).toEqual([20, 17]);
});

testWithMana("Kheru Spellsnatcher keeps the spell to cast", ({ game, alice, bob }) => {
  const naga = alice.put("battlefield", "Kheru Spellsnatcher", { faceDown: true });
  const bolt = bob.castFromHand("Lightning Bolt", { targets: [alice] });
  alice.turnFaceUp(naga);
  game.resolveAll();
  alice.castAndResolve(bolt, { targets: [bob] });
  expect([alice.life, bob.life]).toEqual([20, 17]);
});

testWithMana("Chain Stasis lets the creature's controller go on", ({ game, alice, bob }) => {
  const bear = bob.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Chain Stasis", { targets: [bear] });
  alice.choose(false);
  bob.choose(true);
  bob.choose(true);
  expect([game.question?.player.name]).toEqual(["Bob"]);
  bob.choose(false);
  bob.choose(false);
});

testWithMana("Chandra, Flame's Catalyst frees the new hand", ({ alice }) => {
  alice.activateAndResolve(alice.put("battlefield", "Chandra, Flame's Catalyst", { counters: { loyalty: 9 } }), {
    ability: 2,
  });
  expect(alice.canCast(alice.put("hand", "Ancestral Vision"), { targets: [alice] })).toEqual(true);
});

testWithMana("Ashiok, Nightmare Muse exiles the card returned, and casts it", ({ alice, bob }) => {
  const ashiok = alice.put("battlefield", "Ashiok, Nightmare Muse");
  const bear = bob.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(ashiok, { ability: 1, targets: [bear] });
  expect(bear.zone).toEqual("exile");
  ashiok.remove();
  alice.activateAndResolve(alice.put("battlefield", "Ashiok, Nightmare Muse", { counters: { loyalty: 8 } }), {
    ability: 2,
  });
  alice.choose([bear]);
  expect(alice.cards("battlefield").includes("Grizzly Bears")).toEqual(true);
});

testWithMana("Sen Triplets plays from the hand and stops even mana abilities", ({ game, alice, bob }) => {
  alice.put("battlefield", "Sen Triplets");
  const [land, bear] = [bob.put("battlefield", "Forest"), bob.put("hand", "Grizzly Bears")];
  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main");
  expect([bob.canActivate(land), alice.canCast(bear)]).toEqual([false, true]);
});

testWithMana("Reversal of Fortune casts a copy and leaves the card", ({ alice, bob }) => {
  const bolt = bob.put("hand", "Lightning Bolt");
  alice.castAndResolve("Reversal of Fortune", { targets: [bob] });
  alice.choose(true);
  alice.choose(true);
  alice.choose(bob);
  expect([bob.life, bolt.zone]).toEqual([17, "hand"]);
});

testWithMana("Moonhold does only what was paid for", ({ alice }) => {
  alice.castAndResolve("Moonhold", { mana: "{R}{R}{R}", targets: [alice] });
  expect([alice.canPlay(alice.put("hand", "Forest")), alice.canCast(alice.put("hand", "Grizzly Bears"))]).toEqual([
    false,
    true,
  ]);
});

testWithMana("Repeated Reverberation copies a loyalty ability, and then nothing more", ({ alice }) => {
  alice.castAndResolve("Repeated Reverberation");
  alice.activateAndResolve(alice.put("battlefield", "Jace Beleren"), { ability: 0 });
  alice.castAndResolve("Divination");
  expect(alice.cards("hand").length).toEqual(5);
});

testWithMana("Taigam suspends the second spell", ({ alice }) => {
  alice.put("battlefield", "Taigam, Master Opportunist");
  alice.castAndResolve("Grizzly Bears");
  const spell = alice.castAndResolve("Divination");
  expect([alice.cards("hand").length, spell.counters("time"), spell.has("suspend")]).toEqual([2, 4, true]);
});

testWithMana("Eye of the Storm gives the caster a copy of each card", ({ alice, bob }) => {
  bob.put("battlefield", "Eye of the Storm");
  const spell = alice.castAndResolve("Divination");
  alice.choose(true);
  expect([spell.zone, alice.cards("hand").length]).toEqual(["exile", 2]);
});

testWithMana("Suspend brings the creature back with haste", ({ game, alice }) => {
  const wurm = alice.put("battlefield", "Craw Wurm");
  alice.castAndResolve("Suspend", { targets: [wurm] });
  game.advanceTo("upkeep", alice);
  game.advanceTo("end");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(true);
  expect([wurm.zone, wurm.has("haste")]).toEqual(["battlefield", true]);
});

testWithMana("Jhoira suspends the card that she exiles", ({ game, alice }) => {
  const wurm = alice.put("hand", "Craw Wurm");
  alice.activateAndResolve(alice.put("battlefield", "Jhoira of the Ghitu"));
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(wurm.counters("time")).toEqual(3);
});

testWithMana("Rory Williams suspends himself when cast from a hand", ({ alice }) => {
  const rory = alice.castAndResolve("Rory Williams");
  expect([rory.zone, rory.has("suspend"), count(alice, "Clue")]).toEqual(["exile", true, 1]);
});

testWithMana("Aeon Chronicler is suspended for at least one, and draws for each counter", ({ game, alice }) => {
  const card = alice.put("hand", "Aeon Chronicler");
  expect(game.isLegal(() => alice.use(card, "suspend", { x: 0 }))).toEqual(false);
  alice.use(card, "suspend", { x: 3 });
  card.removeCounters("time", 2, { asEffect: true });
  game.resolveAll();
  expect(alice.cards("hand").length).toEqual(2);
});

testWithMana("Amped Raptor pays energy for the card", ({ alice }) => {
  const [bear] = alice.setLibrary(["Grizzly Bears"]);
  alice.castAndResolve("Amped Raptor");
  alice.choose(true);
  expect([bear.zone, alice.energy]).toEqual(["battlefield", 0]);
});

testWithMana("Goblin Researcher's card waits for an attack", ({ alice, bob }) => {
  const [bolt] = alice.setLibrary(["Lightning Bolt"]);
  const goblin = alice.castAndResolve("Goblin Researcher");
  expect(alice.canCast(bolt, { targets: [bob] })).toEqual(false);
  goblin.summoningSick = false;
  alice.attack(goblin);
  expect(alice.canCast(bolt, { targets: [bob] })).toEqual(true);
});

testWithMana("Molten Disaster has split second only when kicked", ({ alice, bob }) => {
  alice.castFromHand("Molten Disaster", { x: 1, kicked: true });
  expect(bob.canCast(bob.put("hand", "Lightning Bolt"), { targets: [alice] })).toEqual(false);
});

testWithMana("Warbringer makes dash cheaper", ({ alice }) => {
  alice.put("battlefield", "Warbringer");
  expect(alice.castAndResolve("Warbringer", { using: "dash", mana: "{R}" }).zone).toEqual("battlefield");
});

testWithMana("Bigger on the Inside gives cascade to the target's next spell", ({ alice, bob }) => {
  const ring = alice.put("battlefield", "Darksteel Relic");
  alice.put("battlefield", "Bigger on the Inside", { attachedTo: ring });
  bob.setLibrary(["Llanowar Elves"]);
  alice.activateAndResolve(ring, { targets: [bob] });
  bob.choose("R");
  bob.castAndResolve("Lightning Strike", { targets: [alice] });
  bob.choose(true);
  expect(bob.cards("battlefield")).toEqual(["Llanowar Elves"]);
});
