import { expect } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Nissa's Encouragement", "finds a Forest in the graveyard", ({ alice, inHand, settle }) => {
  const forest = alice.put("graveyard", "Forest");
  alice.cast(inHand());
  settle([forest]);
  expect(forest.zone).toEqual("hand");
});

playing("Journey for the Elixir", "finds a basic land in the graveyard", ({ alice, inHand, settle }) => {
  const forest = alice.put("graveyard", "Forest");
  alice.cast(inHand());
  settle([forest]);
  expect(forest.zone).toEqual("hand");
});

playing("Gaea's Balance", "finds a land of each type", ({ alice, inHand, settle }) => {
  for (let lands = 0; lands < 5; lands++) alice.put("battlefield", "Wastes");
  const island = alice.put("library", "Island"),
    forest = alice.put("library", "Forest");
  alice.cast(inHand());
  settle([island], [forest]);
  expect(alice.cards("battlefield").length).toEqual(2);
});

playing("Firemind's Foresight", "finds instants of each size", ({ alice, inHand, settle }) => {
  const cancel = alice.put("library", "Cancel"),
    shock = alice.put("library", "Shock");
  alice.cast(inHand());
  settle([cancel], [shock]);
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Tithe", "finds a second Plains when behind on lands", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Forest");
  const cards = alice.setLibrary(["Plains", "Plains"]);
  alice.cast(inHand(), { targets: [bob] });
  settle(cards);
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Boundless Realms", "doubles your lands", ({ alice, inHand, settle }) => {
  alice.put("battlefield", "Forest");
  const island = alice.put("library", "Island");
  alice.cast(inHand());
  settle([island]);
  expect([island.zone, island.tapped]).toEqual(["battlefield", true]);
});

playing(
  "Jaheira's Respite",
  "finds a land for each attacker and prevents their damage",
  ({ game, alice, bob, inHand, settle }) => {
    game.startAt("declare attackers", bob);
    const island = alice.put("library", "Island");
    bob.attack(bob.creature());
    alice.cast(inHand());
    settle([island]);
    game.advanceTo("end of combat");
    expect([island.zone, alice.life]).toEqual(["battlefield", 20]);
  },
);

playing("Surveyor's Scope", "counts the players two lands ahead", ({ alice, bob, inPlay, settle }) => {
  bob.put("battlefield", "Forest");
  bob.put("battlefield", "Forest");
  const island = alice.put("library", "Island");
  alice.activate(inPlay());
  settle([island]);
  expect([island.zone, island.tapped]).toEqual(["battlefield", false]);
});

playing("Isolated Watchtower", "needs an opponent two lands ahead", ({ alice, bob, inPlay }) => {
  const tower = inPlay();
  bob.put("battlefield", "Forest");
  bob.put("battlefield", "Forest");
  expect(alice.canActivate(tower, { ability: 1 })).toEqual(false);
  bob.put("battlefield", "Forest");
  expect(alice.canActivate(tower, { ability: 1 })).toEqual(true);
});

playing("Infernal Tutor", "finds any card with an empty hand", ({ alice, inHand, settle }) => {
  const shock = alice.put("library", "Shock");
  alice.cast(inHand());
  settle(shock);
  expect(shock.zone).toEqual("hand");
});

playing("From Father to Son", "puts the Vehicle onto the battlefield with flashback", ({ alice, settle }) => {
  const copter = alice.put("library", "Smuggler's Copter");
  alice.cast(alice.put("graveyard", "From Father to Son"));
  settle([copter]);
  expect(copter.zone).toEqual("battlefield");
});

playing("Caravan Vigil", "may put the land into play after a death", ({ alice, bob, inHand, settle }) => {
  bob.creature().destroy();
  const island = alice.put("library", "Island");
  alice.cast(inHand());
  settle([island], true);
  expect(island.zone).toEqual("battlefield");
});

playing("Long-Term Plans", "leaves the card third from the top", ({ alice, inHand, settle }) => {
  const shock = alice.put("library", "Shock");
  alice.cast(inHand());
  settle(shock);
  expect(alice.library[2]).toEqual("Shock");
});

playing("Doomsday", "leaves a library of what was found", ({ alice, inHand, settle }) => {
  const five = [
    alice.put("graveyard", "Shock"),
    ...alice.setLibrary(["Forest", "Island", "Swamp", "Plains", "Mountain"]).slice(0, 4),
  ];
  alice.cast(inHand());
  settle(five, five);
  expect([alice.library.length, alice.cards("exile"), alice.life]).toEqual([5, ["Mountain"], 10]);
});

playing("Uncage the Menagerie", "finds creatures with mana value X", ({ alice, inHand, settle }) => {
  const cards = alice.setLibrary(["Grizzly Bears", "Walking Corpse"]);
  alice.cast(inHand(), { x: 2 });
  settle(cards);
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Ecological Appreciation", "puts nothing into play for only two cards", ({ alice, inHand, settle }) => {
  const cards = [alice.put("graveyard", "Grizzly Bears"), alice.put("graveyard", "Walking Corpse")];
  alice.cast(inHand(), { x: 2 });
  settle(cards);
  expect([alice.cards("battlefield"), alice.library.length]).toEqual([[], 22]);
});

playing("Signal the Clans", "gives one of three different creatures", ({ alice, inHand, settle }) => {
  const cards = alice.setLibrary(["Grizzly Bears", "Walking Corpse", "Hill Giant"]);
  alice.cast(inHand());
  settle(cards);
  expect(alice.cards("hand").length).toEqual(1);
});

playing("Distant Memories", "draws three if no opponent hands the card over", ({ alice, inHand, settle }) => {
  const shock = alice.put("library", "Shock");
  alice.cast(inHand());
  settle(shock, false);
  expect([shock.zone, alice.cards("hand").length]).toEqual(["exile", 3]);
});

playing("Guided Passage", "has an opponent pick what there is", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Forest", "Shock"]);
  alice.cast(inHand());
  settle();
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Mimeofacture", "takes a namesake from the opponent's library", ({ alice, bob, inHand, settle }) => {
  const twin = bob.put("library", "Hill Giant");
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Hill Giant")], paying: { replicate: 0 } });
  settle([twin]);
  expect([twin.zone, twin.controller]).toEqual(["battlefield", alice]);
});

playing("Haunting Echoes", "spares basic lands", ({ alice, bob, inHand, settle }) => {
  bob.put("graveyard", "Shock");
  bob.put("graveyard", "Forest");
  const twin = bob.put("library", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle([twin]);
  expect([twin.zone, bob.cards("graveyard")]).toEqual(["exile", ["Forest"]]);
});

playing("Reap Intellect", "hunts down the cards taken from the hand", ({ alice, bob, inHand, settle }) => {
  const shock = bob.put("hand", "Shock"),
    twin = bob.put("graveyard", "Shock");
  alice.cast(inHand(), { x: 1, targets: [bob] });
  settle([shock], [twin]);
  expect(bob.cards("exile").length).toEqual(2);
});

playing("Pyre of Heroes", "finds a relative that is one bigger", ({ alice, inPlay, settle }) => {
  alice.creature();
  const elves = alice.put("library", "Llanowar Elves");
  alice.activate(inPlay());
  settle([elves]);
  expect(elves.zone).toEqual("battlefield");
});

playing("Grim Reminder", "punishes an opponent who cast the card this turn", ({ alice, bob, inHand, settle }) => {
  const shock = alice.put("library", "Shock");
  bob.castAndResolve("Shock", { targets: [alice] });
  alice.cast(inHand());
  settle([shock]);
  expect(bob.life).toEqual(14);
});
