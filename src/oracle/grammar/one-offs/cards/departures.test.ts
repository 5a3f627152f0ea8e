import { count, expect, size } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Warped Devotion", "it sees itself go", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.effect("Return target permanent to its owner's hand.", card);
  expect(card.zone).toEqual("graveyard");
});

playing("Undead Alchemist", "a milled creature becomes a Zombie", ({ alice, bob, inPlay }) => {
  inPlay();
  bob.setLibrary(["Grizzly Bears", "Shock"]);
  alice.effect("Target player mills two cards.", bob);
  expect([bob.cards("exile"), count(alice, "Zombie")]).toEqual([["Grizzly Bears"], 1]);
});

playing("Festering Newt", "the Witch makes it -4/-4", ({ alice, bob, inPlay, settle }) => {
  alice.creature("1/3", "", { name: "Bogbrew Witch" });
  const victim = bob.creature("5/5");
  inPlay().destroy();
  settle();
  expect(size(victim)).toEqual("1/1");
});

playing("Phytotitan", "it waits for its owner's upkeep", ({ game, alice, bob, inPlay, settle }) => {
  const card = inPlay({ controller: bob });
  card.destroy();
  settle();
  game.advanceTo("draw", bob);
  expect(card.zone).toEqual("graveyard");
  game.advanceTo("upkeep", alice);
  settle();
  expect([card.zone, card.controller, card.tapped]).toEqual(["battlefield", alice, true]);
});

playing("Rampant Rejuvenator", "its last power counts", ({ alice, inPlay, settle }) => {
  const lands = alice.setLibrary(["Forest", "Forest", "Forest"]);
  inPlay({ counters: { "+1/+1": 3 } }).destroy();
  settle(lands);
  expect(count(alice, "Forest")).toEqual(3);
});

playing("Cinderheart Giant", "it doesn't target", ({ bob, inPlay, settle }) => {
  const victim = bob.creature("7/7", "Hexproof");
  inPlay().destroy();
  settle();
  expect(victim.zone).toEqual("graveyard");
});

playing("One with the Kami", "the host's power counts, once", ({ alice, inPlay, settle }) => {
  const host = alice.creature("3/3");
  inPlay({ attachedTo: host });
  host.destroy();
  settle();
  expect(count(alice, "Spirit")).toEqual(3);
});

playing("Voice of Resurgence", "the token counts itself", ({ alice, bob, inPlay, settle }) => {
  const card = inPlay();
  bob.effect("You gain 1 life.");
  card.destroy();
  settle();
  expect(alice.cards("battlefield").map((name, at) => size(alice.card(name, "battlefield", at)))).toEqual([
    "2/2",
    "2/2",
  ]);
});

playing("Casting of Bones", "the discard is one of the three", ({ game, alice, inPlay, settle }) => {
  const [host, held] = [alice.creature(), alice.put("hand", "Shock")];
  alice.setLibrary(["Forest", "Swamp", "Island"]);
  inPlay({ attachedTo: host });
  host.destroy();
  settle();
  expect(game.isLegal(() => alice.choose(held))).toEqual(false);
  settle("Swamp");
  expect(alice.cards("hand")).toEqual(["Shock", "Forest", "Island"]);
});

playing(
  "Bounty Board",
  "its controller gets nothing",
  ({ table, alice, bob, inPlay, settle }) => {
    inPlay();
    bob.creature("2/2", "", { counters: { bounty: 1 } }).destroy();
    settle();
    expect([alice.life, bob.life, table.carol.life]).toEqual([22, 20, 22]);
  },
  { players: 3 },
);

playing("Trove Warden", "the cards come back", ({ alice, inPlay, settle }) => {
  const [card, bear] = [inPlay(), alice.put("graveyard", "Grizzly Bears")];
  alice.play(alice.put("hand", "Forest"));
  settle();
  card.destroy();
  settle();
  expect(bear.zone).toEqual("battlefield");
});

playing("Pitchstone Wall", "it buys the card back", ({ alice, inPlay, settle }) => {
  inPlay();
  const shock = alice.put("hand", "Shock");
  alice.effect("Discard a card.");
  settle(true);
  expect(shock.zone).toEqual("hand");
});

playing("Brine Hag", "only its killer shrinks", ({ bob, inPlay, settle }) => {
  const [card, killer, other] = [inPlay(), bob.creature("4/4"), bob.creature("4/4")];
  killer.dealDamage(card, 4);
  settle();
  expect([size(killer), size(other)]).toEqual(["0/2", "4/4"]);
});

playing("Kudzu", "the land's controller moves it", ({ alice, bob, inPlay, settle }) => {
  const [land, next] = [bob.put("battlefield", "Forest"), alice.put("battlefield", "Swamp")];
  const card = inPlay({ attachedTo: land });
  land.tap();
  settle(true);
  expect([land.zone, card.attachedTo]).toEqual(["graveyard", next]);
});

playing("Steam Vines", "with no other land it is buried", ({ bob, inPlay, settle }) => {
  const land = bob.put("battlefield", "Forest");
  const card = inPlay({ attachedTo: land });
  land.tap();
  settle();
  expect([land.zone, card.zone, bob.life]).toEqual(["graveyard", "graveyard", 19]);
});

playing("Dragonlord Kolaghan", "only the caster's graveyard counts", ({ game, alice, bob, inPlay }) => {
  inPlay();
  game.startAt("precombat main", bob);
  alice.put("graveyard", "Hill Giant");
  bob.put("graveyard", "Grizzly Bears");
  bob.castAndResolve("Hill Giant");
  bob.castAndResolve("Grizzly Bears");
  expect(bob.life).toEqual(10);
});

playing("Imminent Doom", "the damage goes by the counters as it triggered", ({ alice, bob, inPlay, settle }) => {
  const card = inPlay();
  alice.castFromHand("Sol Ring");
  alice.choose(bob);
  card.addCounters("doom", 3);
  settle();
  expect([bob.life, card.counters("doom")]).toEqual([19, 5]);
});

playing("Voracious Bibliophile", "a card for each target", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  alice.effect("Tap two target creatures.", card, bob.creature());
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Jackal, Genius Geneticist", "the copy isn't legendary", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.castAndResolve("Isamaru, Hound of Konda");
  expect([count(alice, "Isamaru"), card.power]).toEqual([2, 2]);
});

playing("Phyrexian Devourer", "seven power is too much", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.effect("Target creature gets +6/+0 until end of turn.", card);
  expect(card.zone).toEqual("graveyard");
});

playing("Oath of Lim-Dûl", "each life costs something", ({ alice, inPlay, settle }) => {
  inPlay();
  const [elf, shock] = [alice.creature(), alice.put("hand", "Shock")];
  alice.effect("You lose 2 life.");
  settle(true);
  expect([elf.zone, shock.zone]).toEqual(["graveyard", "graveyard"]);
});

playing("Szarel, Genesis Shepherd", "another creature gets its power", ({ alice, inPlay, settle }) => {
  inPlay();
  const elf = alice.creature();
  alice.put("battlefield", "Forest").sacrifice();
  settle(elf);
  expect(size(elf)).toEqual("4/4");
});

playing("Vexing Puzzlebox", "the dice are added up", ({ game, alice, inPlay }) => {
  const card = inPlay();
  game.fixRolls(2, 5);
  alice.effect("Roll two six-sided dice.");
  expect(card.counters("charge")).toEqual(7);
});
