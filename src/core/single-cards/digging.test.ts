import { count, expect, size, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Abundant Harvest", "digs to a card of the chosen kind", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Forest", "Shock", "Island"]);
  alice.cast(inHand());
  settle("nonland");
  expect([alice.cards("hand"), alice.library]).toEqual([["Shock"], ["Island", "Forest"]]);
});

playing("Explosive Revelation", "deals the mana value of the card found", ({ alice, bob, inHand, settle }) => {
  alice.setLibrary(["Forest", "Hill Giant", "Shock"]);
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([bob.life, alice.cards("hand")]).toEqual([16, ["Hill Giant"]]);
});

playing("Goblin Charbelcher", "doubles its damage for a Mountain", ({ alice, bob, inPlay, settle }) => {
  const cards = alice.setLibrary(["Shock", "Mountain"]);
  alice.activate(inPlay(), { targets: [bob] });
  settle(cards);
  expect(bob.life).toEqual(18);
});

playing("Fathom Trawl", "takes fewer than three if that is all there is", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Shock", "Forest", "Hill Giant"]);
  alice.cast(inHand());
  settle();
  expect([alice.cards("hand").length, alice.library]).toEqual([2, ["Forest"]]);
});

playing("Skyserpent Seeker", "puts two lands in tapped", ({ alice, inPlay, settle }) => {
  alice.setLibrary(["Forest", "Shock", "Forest", "Island"]);
  alice.activate(inPlay());
  settle();
  expect([count(alice, "Forest"), alice.library]).toEqual([2, ["Island", "Shock"]]);
});

playing("Mind Funeral", "stops at the fourth land", ({ alice, bob, inHand, settle }) => {
  bob.put("library", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(bob.cards("graveyard").length).toEqual(5);
});

playing("Mass Polymorph", "finds as many creatures as it exiled", ({ alice, inHand, settle }) => {
  alice.creature();
  alice.setLibrary(["Shock", "Hill Giant", "Grizzly Bears"]);
  alice.cast(inHand());
  settle();
  expect(alice.cards("battlefield")).toEqual(["Hill Giant"]);
});

playing("Empty the Laboratory", "finds a Zombie for each one sacrificed", ({ alice, inHand, settle }) => {
  alice.creature("1/1 Zombie");
  alice.setLibrary(["Hill Giant", "Walking Corpse", "Walking Corpse"]);
  alice.cast(inHand(), { x: 2 });
  settle();
  expect(alice.cards("battlefield")).toEqual(["Walking Corpse"]);
});

playing("Yuna's Whistle", "gives counters for the card's mana value", ({ alice, inHand, settle }) => {
  const elf = alice.creature();
  alice.setLibrary(["Shock", "Hill Giant"]);
  alice.cast(inHand());
  settle();
  expect(size(elf)).toEqual("6/6");
});

playing("Tunnel Vision", "buries everything above the named card", ({ alice, bob, inHand, settle }) => {
  bob.setLibrary(["Forest", "Shock", "Island"]);
  alice.cast(inHand(), { targets: [bob] });
  settle("Shock");
  expect(bob.library).toEqual(["Shock", "Island"]);
});

playing("Desperate Research", "keeps the named cards and exiles the others", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Shock", "Forest", "Shock"]);
  alice.cast(inHand());
  settle("Shock");
  expect([alice.cards("hand").length, alice.cards("exile")]).toEqual([2, ["Forest"]]);
});

playing("Wood Sage", "keeps the named creature cards", ({ alice, inPlay, settle }) => {
  alice.setLibrary(["Hill Giant", "Forest"]);
  alice.activate(inPlay());
  settle("Hill Giant");
  expect([alice.cards("hand"), alice.cards("graveyard")]).toEqual([["Hill Giant"], ["Forest"]]);
});

playing("Clear the Land", "gives each player their lands tapped", ({ alice, bob, inHand, settle }) => {
  bob.setLibrary(["Forest", "Shock"]);
  alice.cast(inHand());
  settle();
  expect([count(alice, "Wastes"), bob.cards("battlefield"), bob.cards("exile")]).toEqual([5, ["Forest"], ["Shock"]]);
});

playing("Over the Top", "digs as deep as each player has nonland permanents", ({ alice, bob, inHand, settle }) => {
  bob.creature();
  bob.creature();
  bob.setLibrary(["Forest", "Shock", "Island"]);
  alice.cast(inHand());
  settle();
  expect([count(bob, "Forest"), bob.library, alice.library.length]).toEqual([1, ["Island"], 20]);
});

playing("See the Truth", "gives one card when cast from the hand", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Shock", "Forest"]);
  alice.cast(inHand());
  settle(alice.card("Shock", "library"));
  expect(alice.cards("hand")).toEqual(["Shock"]);
});

playing("Gather the Pack", "takes two creatures with spell mastery", ({ alice, inHand, settle }) => {
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Shock");
  const cards = alice.setLibrary(["Hill Giant", "Grizzly Bears"]);
  alice.cast(inHand());
  settle(cards);
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Moonlight Bargain", "charges 2 life for each card kept", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Shock", "Forest"]);
  alice.cast(inHand());
  settle(true, false);
  expect([alice.life, alice.cards("hand").length, alice.library]).toEqual([18, 1, []]);
});

playing("Mitotic Manipulation", "takes a card that shares a permanent's name", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Hill Giant");
  alice.setLibrary(["Shock", "Hill Giant"]);
  alice.cast(inHand());
  settle([alice.card("Hill Giant", "library")]);
  expect(alice.cards("battlefield")).toEqual(["Hill Giant"]);
});

playing("Break Out", "gives a small creature haste", ({ alice, inHand, settle }) => {
  const bears = alice.put("library", "Grizzly Bears");
  alice.cast(inHand());
  settle([bears], true);
  expect([bears.zone, bears.has("haste")]).toEqual(["battlefield", true]);
});

playing("Aethermage's Touch", "returns the creature at your end step", ({ game, alice, inHand, settle }) => {
  const cards = alice.setLibrary(["Hill Giant"]);
  alice.cast(inHand());
  settle(cards);
  expect(count(alice, "Hill Giant")).toEqual(1);
  game.advanceTo("end");
  settle();
  expect(alice.cards("hand")).toEqual(["Hill Giant"]);
});

playing("Covenant of Minds", "draws five if the opponent refuses the three", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob] });
  settle(false);
  expect([alice.cards("hand").length, alice.library.length]).toEqual([5, 12]);
});

playing("Impromptu Raid", "sacrifices the hasty creature at the end step", ({ game, alice, inPlay, settle }) => {
  const giant = alice.put("library", "Hill Giant");
  alice.activate(inPlay());
  settle();
  expect(giant.has("haste")).toEqual(true);
  game.advanceTo("end");
  settle();
  expect(giant.zone).toEqual("graveyard");
});

playing("Cache Grab", "makes a Food for a Squirrel", ({ alice, inHand, settle }) => {
  const squirrel = alice.creature("1/1 Squirrel", "", { zone: "library" });
  alice.cast(inHand());
  settle([squirrel]);
  expect([squirrel.zone, count(alice, "Food")]).toEqual(["hand", 1]);
});

playing("Culmination of Studies", "counts a blue and red card for both", ({ alice, bob, inHand, settle }) => {
  alice.put("library", "Electrolyze");
  alice.cast(inHand(), { x: 2 });
  settle();
  expect([count(alice, "Treasure"), alice.cards("hand").length, bob.life]).toEqual([1, 1, 19]);
});

playing("Cellar Door", "takes the bottom card", ({ alice, bob, inPlay, settle }) => {
  bob.setLibrary(["Shock", "Hill Giant"]);
  alice.activate(inPlay(), { targets: [bob] });
  settle();
  expect([bob.library, tokens(alice).length]).toEqual([["Shock"], 1]);
});

playing("Visions", "may have the library shuffled", ({ alice, bob, inHand, settle }) => {
  bob.setLibrary(["Shock", "Forest"]);
  alice.cast(inHand(), { targets: [bob] });
  settle(false);
  expect(bob.library).toEqual(["Shock", "Forest"]);
});

playing("Ransack", "sends the chosen cards to the bottom", ({ alice, bob, inHand, settle }) => {
  bob.setLibrary(["Shock", "Forest"]);
  alice.cast(inHand(), { targets: [bob] });
  settle([bob.card("Shock", "library")]);
  expect(bob.library).toEqual(["Forest", "Shock"]);
});
