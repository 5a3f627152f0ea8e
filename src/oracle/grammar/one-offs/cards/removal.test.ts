import { count, expect, size } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Estrid, the Masked", "an Aura can enchant what has just returned", ({ alice, inPlay }) => {
  const host = alice.permanent("Enchantment", "", { zone: "graveyard" });
  const aura = alice.permanent("Enchantment — Aura", "Enchant enchantment", { zone: "graveyard" });
  alice.activateAndResolve(inPlay({ counters: { loyalty: 7 } }), { ability: 2 });
  expect(aura.attachedTo).toEqual(host);
});

playing("Deathmist Raptor", "it may return face down", ({ alice, settle }) => {
  const card = alice.put("graveyard", "Deathmist Raptor");
  alice.turnFaceUp(alice.creature("2/2", "Morph {0}", { faceDown: true }));
  settle(true, 1);
  expect([card.zone, card.faceDown]).toEqual(["battlefield", true]);
});

playing("Lifeline", "the last creature to die stays dead", ({ game, bob, inPlay, settle }) => {
  inPlay();
  const [first, last] = [bob.creature(), bob.creature()];
  first.destroy();
  settle();
  last.destroy();
  settle();
  game.advanceTo("end");
  settle();
  expect([first.zone, last.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Quarantine Field", "both come back together", ({ alice, bob, inHand, settle }) => {
  const elves = [bob.creature(), bob.creature()];
  const card = inHand();
  alice.cast(card, { x: 2 });
  settle(elves);
  expect(bob.cards("exile").length).toEqual(2);
  card.destroy();
  expect(bob.cards("battlefield").length).toEqual(2);
});

playing("Nissa of Shadowed Boughs", "the creature returns with counters", ({ alice, inPlay, settle }) => {
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Forest");
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.activate(inPlay({ counters: { loyalty: 5 } }), { ability: 1 });
  settle(bears);
  expect(size(bears)).toEqual("4/4");
});

playing("Sarulf, Realm Eater", "it exiles up to the counters removed", ({ game, alice, bob, inPlay, settle }) => {
  const card = inPlay({ counters: { "+1/+1": 2 } });
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  game.startAt("end", bob);
  game.advanceTo("upkeep", alice);
  settle(true);
  expect([bob.cards("exile"), card.counters("+1/+1")]).toEqual([["Grizzly Bears"], 0]);
});

playing("Nicol Bolas, Dragon-God", "the opponent picks from hand or battlefield", ({ alice, bob, inPlay, settle }) => {
  bob.put("hand", "Grizzly Bears");
  const land = bob.put("battlefield", "Forest");
  alice.activate(inPlay(), { ability: 0 });
  settle(land);
  expect(land.zone).toEqual("exile");
});

playing("Restore Balance", "everyone goes down to the fewest", ({ alice, bob, settle }) => {
  const kept = bob.put("battlefield", "Forest");
  bob.put("battlefield", "Island");
  alice.put("battlefield", "Plains");
  bob.creature();
  bob.put("hand", "Grizzly Bears");
  alice.put("exile", "Restore Balance", { counters: { time: 1 } }).removeCounters("time", 1, { asEffect: true });
  settle(true, kept);
  expect([bob.cards("battlefield"), bob.cards("hand"), alice.cards("battlefield")]).toEqual([
    ["Forest"],
    [],
    ["Plains"],
  ]);
});

playing("Golden Demise", "the blessing spares your creatures", ({ alice, bob, inHand, settle }) => {
  const [mine, theirs] = [alice.creature(), bob.creature()];
  alice.hasCitysBlessing = true;
  alice.cast(inHand());
  settle();
  expect([mine.zone, theirs.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Selective Obliteration", "each player's color saves only their own", ({ alice, bob, inHand, settle }) => {
  for (const player of [alice, bob]) {
    player.put("battlefield", "Grizzly Bears");
    player.put("battlefield", "Hill Giant");
  }
  alice.cast(inHand());
  settle("G", "R");
  expect([alice.cards("battlefield"), bob.cards("battlefield")]).toEqual([["Grizzly Bears"], ["Hill Giant"]]);
});

playing("Gideon's Triumph", "only an attacker can be sacrificed", ({ game, alice, bob, inHand, settle }) => {
  const [attacker, idle] = [bob.creature(), bob.creature()];
  game.startAt("declare attackers", bob);
  bob.attack(attacker);
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([attacker.zone, idle.zone]).toEqual(["graveyard", "battlefield"]);
});

playing("Etrata, the Silencer", "the third hit wins", ({ game, alice, bob, inPlay }) => {
  const card = inPlay();
  for (const _ of [1, 2]) bob.put("exile", "Grizzly Bears", { counters: { hit: 1 } });
  bob.creature();
  alice.playCombat(card);
  expect(game.winner).toEqual(alice);
});

playing("Out of Time", "it counts the creatures", ({ alice, bob, inHand }) => {
  const elves = [alice.creature(), bob.creature()];
  const card = inHand();
  alice.castAndResolve(card);
  expect([card.counters("time"), elves.map((elf) => elf.phasedOut)]).toEqual([2, [true, true]]);
});

playing("Cut Short", "the planeswalker must have been activated", ({ alice, inHand }) => {
  const jace = alice.permanent("Planeswalker — Jace", "+1: Draw a card.", { loyalty: 3 });
  const card = inHand();
  expect(alice.canCast(card, { targets: [jace] })).toEqual(false);
  alice.activateAndResolve(jace);
  expect(alice.canCast(card, { targets: [jace] })).toEqual(true);
});

playing("Bound // Determined", "the creature itself may come back", ({ alice, inHand, settle }) => {
  const elf = alice.creature("2/2", "", { cost: "{G}{W}" });
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.cast(inHand(), { face: "Bound" });
  settle([elf, bears]);
  expect(alice.cards("hand").length).toEqual(2);
});

playing("No Witnesses", "the player with the most investigates", ({ alice, bob, inHand, settle }) => {
  alice.creature();
  bob.creature();
  bob.creature();
  alice.cast(inHand());
  settle();
  expect([count(alice, "Clue"), count(bob, "Clue")]).toEqual([0, 1]);
});

playing("Cosmic Intervention", "the permanent returns at the end step", ({ game, alice, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand());
  settle();
  elf.destroy();
  expect(elf.zone).toEqual("exile");
  game.advanceTo("end");
  settle();
  expect(elf.zone).toEqual("battlefield");
});

playing("Everything Comes to Dust", "the convokers' type is spared", ({ alice, bob, inHand, settle }) => {
  const helper = alice.creature("1/1 Elf");
  const [elf, goblin] = [bob.creature("1/1 Elf"), bob.creature("1/1 Goblin")];
  alice.cast(inHand(), { helpers: [helper] });
  settle();
  expect([elf.zone, goblin.zone]).toEqual(["battlefield", "exile"]);
});

playing("Meathook Massacre II", "paying keeps yours, and not paying loses theirs", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  const [mine, theirs] = [alice.creature(), bob.creature()];
  mine.destroy();
  settle(true);
  theirs.destroy();
  settle(false);
  expect([alice.life, mine.counters("finality"), theirs.controller]).toEqual([17, 1, alice]);
});

playing("Hallowed Respite", "yours grows and theirs is tapped", ({ alice, bob, inHand, settle }) => {
  const [mine, theirs] = [alice.creature(), bob.creature()];
  alice.cast(inHand(), { targets: [mine] });
  settle();
  alice.cast(inHand(), { targets: [theirs] });
  settle();
  expect([mine.counters("+1/+1"), mine.tapped, theirs.counters("+1/+1"), theirs.tapped]).toEqual([1, false, 0, true]);
});

playing("Portcullis", "the third creature waits for it to leave", ({ alice, bob, inPlay, settle }) => {
  const card = inPlay();
  bob.creature();
  bob.creature();
  const bears = alice.castAndResolve("Grizzly Bears");
  expect(bears.zone).toEqual("exile");
  card.destroy();
  settle();
  expect(bears.zone).toEqual("battlefield");
});

playing("Back for Seconds", "bargained, one card enters", ({ alice, inHand, settle }) => {
  alice.permanent("Artifact");
  const [bears, giant] = [alice.put("graveyard", "Grizzly Bears"), alice.put("graveyard", "Hill Giant")];
  alice.cast(inHand(), { targets: [bears, giant], paying: { bargain: 1 } });
  settle(giant);
  expect([bears.zone, giant.zone]).toEqual(["hand", "battlefield"]);
});

playing("Pharika's Spawn", "escaping has an opponent sacrifice", ({ alice, bob }) => {
  const elf = bob.creature();
  for (const _ of [1, 2, 3]) alice.put("graveyard", "Forest");
  const card = alice.castAndResolve(alice.put("graveyard", "Pharika's Spawn"));
  expect([card.counters("+1/+1"), elf.zone]).toEqual([2, "graveyard"]);
});

playing("Psychic Pickpocket", "the target is chosen after conniving", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand());
  settle(elf);
  expect([elf.zone, alice.cards("graveyard").length]).toEqual(["hand", 1]);
});

playing("Blood on the Snow", "a creature that it destroys can return", ({ alice, inHand, settle }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  for (const _ of [1, 2]) alice.activate(alice.put("battlefield", "Snow-Covered Swamp"));
  alice.cast(inHand(), { modes: [0] });
  settle();
  expect(bears.zone).toEqual("battlefield");
});

playing("Shivan Sand-Mage", "it reaches a suspended card", ({ alice, bob, inHand, settle }) => {
  const rift = bob.put("exile", "Rift Bolt", { counters: { time: 1 } });
  alice.cast(inHand());
  settle(1);
  expect(rift.counters("time")).toEqual(3);
});

playing("Greenbelt Rampager", "the third try stays", ({ alice, inHand }) => {
  const card = inHand();
  for (const _ of [1, 2, 3]) alice.castAndResolve(card);
  expect([card.zone, alice.energy]).toEqual(["battlefield", 0]);
});

playing("Azor's Gateway // Sanctum of the Sun", "five mana values transform it", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.setLibrary(["Forest", "Lightning Bolt", "Grizzly Bears", "Divination", "Hill Giant"]);
  for (const _ of [1, 2, 3, 4, 5]) {
    card.untap();
    alice.activateAndResolve(card);
  }
  expect([card.transformed, alice.life]).toEqual([true, 25]);
});
