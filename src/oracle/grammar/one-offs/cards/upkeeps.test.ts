import { expect, size } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Oath of Lieges", "the player who is behind gets the land", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  alice.put("battlefield", "Forest");
  const [land] = bob.setLibrary(["Swamp"]);
  upkeep(bob, true, "Swamp");
  expect([land?.zone, land?.controller]).toEqual(["battlefield", bob]);
});

playing("Oath of Druids", "the cards above the creature are buried", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  alice.creature();
  bob.setLibrary(["Shock", "Grizzly Bears", "Forest"]);
  upkeep(bob, true);
  expect([bob.cards("battlefield"), bob.cards("graveyard")]).toEqual([["Grizzly Bears"], ["Shock"]]);
});

playing("Oath of Scholars", "an empty hand still draws three", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  bob.put("hand", "Shock");
  upkeep(alice, true);
  expect(alice.cards("hand").length).toEqual(3);
});

playing("Oath of Mages", "the target must still be ahead as it resolves", ({ game, bob, inPlay, settle }) => {
  inPlay();
  bob.life = 21;
  game.startAt("end", bob);
  game.advanceTo("upkeep");
  expect(game.stack).toHaveLength(1);
  bob.life = 20;
  settle();
  expect(bob.life).toEqual(20);
});

playing("Oath of Ghouls", "the fuller graveyard gives a card back", ({ bob, inPlay, upkeep }) => {
  inPlay();
  bob.put("graveyard", "Grizzly Bears");
  upkeep(bob, true);
  expect(bob.cards("hand")).toEqual(["Grizzly Bears"]);
});

playing("Drop of Honey", "an indestructible one can't be picked from a tie", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  alice.creature("1/1", "Indestructible");
  const weak = bob.creature("1/1");
  upkeep();
  expect(weak.zone).toEqual("graveyard");
});

playing("Porphyry Nodes", "an indestructible weakest one shields the rest", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  alice.creature("1/1", "Indestructible");
  const other = bob.creature();
  upkeep();
  expect(other.zone).toEqual("battlefield");
});

playing("Purging Scythe", "it doesn't target", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  alice.creature("1/3");
  const weak = bob.creature("5/2", "Shroud");
  upkeep();
  expect(weak.zone).toEqual("graveyard");
});

playing("Killer Instinct", "the creature lasts for one turn", ({ game, alice, inPlay, settle, upkeep }) => {
  inPlay();
  const [bear] = alice.setLibrary(["Grizzly Bears", "Forest"]);
  upkeep();
  expect(bear?.has("haste")).toEqual(true);
  game.advanceTo("end");
  settle();
  expect(bear?.zone).toEqual("graveyard");
});

playing("Keen Duelist", "each pays for the other's card", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  alice.setLibrary(["Grizzly Bears"]);
  bob.setLibrary(["Shock"]);
  upkeep();
  expect([alice.life, bob.life, bob.cards("hand")]).toEqual([19, 18, ["Shock"]]);
});

playing("World Queller", "everyone loses one of the type", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  const lands = [alice.put("battlefield", "Forest"), bob.put("battlefield", "Swamp")];
  upkeep(alice, true, "land");
  expect(lands.map(({ zone }) => zone)).toEqual(["graveyard", "graveyard"]);
});

playing("Court of Ardenvale", "the monarch's card goes to the battlefield", ({ game, alice, inPlay, upkeep }) => {
  inPlay();
  const bear = alice.put("graveyard", "Grizzly Bears");
  game.monarch = alice;
  upkeep();
  expect(bear.zone).toEqual("battlefield");
});

playing("Draco", "two basic land types take {4} off", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  alice.put("battlefield", "Taiga");
  game.startAt("end", bob);
  game.advanceTo("upkeep");
  alice.addMana("{C}{C}{C}{C}{C}{C}{C}");
  settle(true);
  expect(alice.manaPool).toEqual("{C}");
});

playing("Xathrid Demon", "a victim spares you", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  alice.creature("3/3");
  upkeep();
  expect([alice.life, bob.life]).toEqual([20, 17]);
});

playing("Canopy Gargantuan", "each gets its own toughness", ({ alice, inPlay, upkeep }) => {
  inPlay();
  const team = [alice.creature("1/3"), alice.creature("2/1")];
  upkeep();
  expect(team.map((one) => size(one))).toEqual(["4/6", "3/2"]);
});

playing("Loxodon Peacekeeper", "you break a tie", ({ alice, bob, inPlay, upkeep }) => {
  const card = inPlay();
  upkeep(alice, bob);
  expect(card.controller).toEqual(bob);
});

playing("Celestial Convergence", "the last counter decides the game", ({ game, bob, inPlay, upkeep }) => {
  inPlay({ counters: { omen: 1 } });
  bob.life = 21;
  upkeep();
  expect(game.winner).toEqual(bob);
});

playing("Elder Spawn", "without an Island it goes", ({ alice, inPlay, upkeep }) => {
  const card = inPlay();
  upkeep();
  expect([card.zone, alice.life]).toEqual(["graveyard", 14]);
});

playing("Gargantuan Gorilla", "a snow Forest gives trample", ({ alice, inPlay, upkeep }) => {
  const card = inPlay();
  alice.put("battlefield", "Snow-Covered Forest");
  upkeep(alice, true);
  expect(card.has("trample")).toEqual(true);
});

playing("Cosmic Horror", "no damage unless it is destroyed", ({ alice, inPlay, upkeep }) => {
  inPlay();
  alice.permanent("Enchantment", "Creatures you control have indestructible.");
  upkeep(alice, false);
  expect(alice.life).toEqual(20);
});

playing("Minion of Leshrac", "the damage taps it", ({ alice, inPlay, upkeep }) => {
  const card = inPlay();
  upkeep();
  expect([card.tapped, alice.life]).toEqual([true, 15]);
});

playing("Demonic Hordes", "an opponent picks the land", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  const lost = alice.put("battlefield", "Swamp");
  alice.put("battlefield", "Forest");
  upkeep(alice, false);
  bob.choose(lost);
  expect(lost.zone).toEqual("graveyard");
});

playing("Skullcage", "two cards are too few", ({ bob, inPlay, upkeep }) => {
  inPlay();
  bob.put("hand", "Shock").duplicate();
  upkeep(bob);
  expect(bob.life).toEqual(18);
});

playing("Elfhame Sanctuary", "searching costs the draw", ({ game, alice, inPlay, upkeep }) => {
  inPlay();
  alice.setLibrary(["Shock", "Forest"]);
  upkeep(alice, true, "Forest");
  game.advanceTo("precombat main");
  expect(alice.cards("hand")).toEqual(["Forest"]);
});

playing("Descendant of Masumaro", "counters come and then go", ({ alice, bob, inPlay, upkeep }) => {
  const card = inPlay();
  alice.put("hand", "Shock").duplicate();
  bob.put("hand", "Shock");
  upkeep();
  expect(card.counters("+1/+1")).toEqual(1);
});

playing("Mist of Stagnation", "one untaps for each card", ({ bob, inPlay, upkeep }) => {
  inPlay();
  const [first, second] = [bob.creature("2/2", "", { tapped: true }), bob.creature("2/2", "", { tapped: true })];
  bob.put("graveyard", "Shock");
  upkeep(bob, first);
  expect([first.tapped, second.tapped]).toEqual([false, true]);
});

playing("Lily Bowen, Raging Grandma", "above 16 power she starts over", ({ alice, inPlay, upkeep }) => {
  const card = inPlay({ counters: { "+1/+1": 17 } });
  upkeep();
  expect([card.counters("+1/+1"), alice.life]).toEqual([1, 36]);
});

playing("Game Preserve", "each gets their own creature", ({ alice, bob, inPlay, upkeep }) => {
  inPlay();
  alice.setLibrary(["Grizzly Bears"]);
  bob.setLibrary(["Ornithopter"]);
  upkeep();
  expect(bob.cards("battlefield")).toEqual(["Ornithopter"]);
});

playing("Curse of the Pierced Heart", "you may pick a planeswalker", ({ bob, inPlay, upkeep }) => {
  inPlay({ attachedTo: bob });
  const walker = bob.permanent("Planeswalker", "", { loyalty: 3 });
  upkeep(bob, walker);
  expect([walker.counters("loyalty"), bob.life]).toEqual([2, 20]);
});

playing("Corrosion", "each artifact goes by its own rust", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  const [ring, stone] = [bob.put("battlefield", "Sol Ring"), bob.put("battlefield", "Mind Stone")];
  game.startAt("end", bob);
  game.advanceTo("upkeep");
  alice.choose(game.question?.options ?? []);
  settle(true);
  expect([ring.zone, stone.zone]).toEqual(["graveyard", "battlefield"]);
});

playing("Descent into Madness", "a card in hand will do", ({ bob, inPlay, upkeep }) => {
  const card = inPlay();
  const shock = bob.put("hand", "Shock");
  upkeep();
  expect([card.zone, shock.zone]).toEqual(["exile", "exile"]);
});

playing("Delaying Shield", "each counter is paid for apart", ({ alice, inPlay, upkeep }) => {
  inPlay({ counters: { delay: 3 } });
  upkeep(alice, true, false, false);
  expect(alice.life).toEqual(18);
});
