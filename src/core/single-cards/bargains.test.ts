import { expect, size, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Minds Aglow", "draws the total that everyone paid", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle(2, true, 1, true);
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([3, 3]);
});

playing("Shared Trauma", "mills those who paid nothing too", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle(2, true, 0);
  expect(bob.library.length).toEqual(18);
});

playing("Alliance of Arms", "gives everyone the Soldiers", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle(0, 2, true);
  expect([tokens(alice).length, tokens(bob).length]).toEqual([2, 2]);
});

playing("Collective Voyage", "lets everyone fetch lands", ({ alice, bob, inHand, settle }) => {
  const island = bob.put("library", "Island");
  alice.cast(inHand());
  settle(1, true, 0, [], [island]);
  expect([island.controller, island.tapped]).toEqual([bob, true]);
});

playing("Steam Augury", "lets the opponent pick the pile", ({ alice, bob, inHand, settle }) => {
  const shock = alice.put("library", "Shock");
  alice.cast(inHand());
  settle([shock]);
  bob.choose(1);
  expect([alice.cards("hand").length, shock.zone]).toEqual([4, "graveyard"]);
});

playing("Epiphany at the Drownyard", "allows an empty pile", ({ alice, inHand, settle }) => {
  alice.cast(inHand(), { x: 0 });
  settle([], 0);
  expect([alice.cards("hand").length, alice.library.length]).toEqual([0, 19]);
});

playing("Intrude on the Mind", "grows a Thopter by the cards that you didn't get", ({ alice, inHand, settle }) => {
  const shock = alice.put("library", "Shock");
  alice.cast(inHand());
  settle([shock], 0);
  expect(tokens(alice).map(size)).toEqual(["4/4"]);
});

playing("Split the Spoils", "splits the exiled cards", ({ alice, inHand, settle }) => {
  const giant = alice.put("graveyard", "Hill Giant"),
    forest = alice.put("graveyard", "Forest");
  alice.cast(inHand(), { targets: [giant, forest] });
  settle([giant], 0);
  expect([giant.zone, forest.zone]).toEqual(["hand", "graveyard"]);
});

playing("Truth or Tale", "gives one card of the chosen pile", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Shock", "Forest"]);
  alice.cast(inHand());
  settle([alice.card("Shock", "library")], 1);
  expect([alice.cards("hand"), alice.library]).toEqual([["Forest"], ["Shock"]]);
});

playing("Death or Glory", "exiles the pile that the opponent picks", ({ alice, inHand, settle }) => {
  const giant = alice.put("graveyard", "Hill Giant"),
    bears = alice.put("graveyard", "Grizzly Bears");
  alice.cast(inHand());
  settle([giant], 0);
  expect([giant.zone, bears.zone]).toEqual(["exile", "battlefield"]);
});

playing("Soldevi Sage", "discards one of the cards drawn", ({ game, alice, inPlay, settle }) => {
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Forest");
  const kept = alice.put("hand", "Hill Giant"),
    shock = alice.put("library", "Shock");
  alice.activate(inPlay());
  game.resolve();
  expect(game.question?.options.length).toEqual(3);
  settle(shock);
  expect([kept.zone, shock.zone]).toEqual(["hand", "graveyard"]);
});

playing("Krovikan Sorcerer", "discards one of two for a black card", ({ alice, inPlay, settle }) => {
  alice.put("hand", "Walking Corpse");
  const shock = alice.put("library", "Shock");
  alice.activate(inPlay(), { ability: 1 });
  settle(shock);
  expect(alice.cards("hand")).toEqual(["Wastes"]);
});

playing("Read the Runes", "lets you sacrifice in place of discarding", ({ alice, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand(), { x: 1 });
  settle([elf]);
  expect([elf.zone, alice.cards("hand").length]).toEqual(["graveyard", 1]);
});

playing("Tales of the Ancestors", "brings everyone up to the largest hand", ({ alice, bob, inHand, settle }) => {
  bob.put("hand", "Shock");
  bob.put("hand", "Shock");
  alice.cast(inHand());
  settle();
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([2, 2]);
});

playing("Teachings of the Archaics", "draws three when four behind", ({ alice, bob, inHand, settle }) => {
  bob.draw(4);
  alice.cast(inHand());
  settle();
  expect(alice.cards("hand").length).toEqual(3);
  alice.cast(inHand());
  settle();
  expect(alice.cards("hand").length).toEqual(5);
});

playing("Isildur's Fateful Strike", "cuts a hand down to four", ({ alice, bob, inHand, settle }) => {
  alice.put("battlefield", "Isamaru, Hound of Konda");
  bob.draw(4);
  const shock = bob.put("hand", "Shock");
  alice.cast(inHand(), { targets: [bob.creature()] });
  settle(shock);
  expect([shock.zone, bob.cards("hand").length]).toEqual(["exile", 4]);
});

playing("Remorseless Punishment", "asks twice", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(bob.life).toEqual(10);
});

playing("Diminishing Returns", "lets each player pick how many to draw", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle(7, 2);
  expect([alice.cards("hand").length, bob.cards("hand").length, alice.library.length]).toEqual([7, 2, 3]);
});

playing("Truce", "gives 2 life for each card not drawn", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle(2, 0);
  expect([alice.cards("hand").length, alice.life, bob.life]).toEqual([2, 20, 24]);
});

playing("Temporary Truce", "gives 2 life for drawing only one", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle(1, 2);
  expect([alice.life, bob.cards("hand").length]).toEqual([22, 2]);
});

playing("Trade Secrets", "repeats while the opponent wants", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob] });
  settle(4, true, 1, false);
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([5, 4]);
});
