import { count, expect, size } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("All Suns' Dawn", "takes a card for each color", ({ alice, inHand, settle }) => {
  const a = alice.put("graveyard", "Shock"),
    b = alice.put("graveyard", "Grizzly Bears");
  alice.cast(inHand(), { targets: [a, b] });
  settle();
  expect([a.zone, b.zone]).toEqual(["hand", "hand"]);
});

playing("Rogues' Gallery", "takes creature cards only", ({ alice, inHand, settle }) => {
  const giant = alice.put("graveyard", "Hill Giant");
  alice.put("graveyard", "Shock");
  alice.cast(inHand(), { targets: [giant] });
  settle();
  expect(alice.cards("hand")).toEqual(["Hill Giant"]);
});

playing("Echoing Return", "brings the namesakes too", ({ alice, inHand, settle }) => {
  alice.put("graveyard", "Hill Giant");
  alice.put("graveyard", "Grizzly Bears");
  alice.cast(inHand(), { targets: [alice.put("graveyard", "Hill Giant")] });
  settle();
  expect(alice.cards("hand")).toEqual(["Hill Giant", "Hill Giant"]);
});

playing("Sinister Waltz", "returns two of the three", ({ alice, inHand, settle }) => {
  alice.cast(inHand(), {
    targets: [
      alice.put("graveyard", "Hill Giant"),
      alice.put("graveyard", "Hill Giant"),
      alice.put("graveyard", "Hill Giant"),
    ],
  });
  settle();
  expect([count(alice, "Hill Giant"), alice.library.at(-1)]).toEqual([2, "Hill Giant"]);
});

playing("Sudden Reclamation", "returns a land even with no creature card", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Forest", "Shock", "Shock", "Shock"]);
  alice.cast(inHand());
  settle();
  expect(alice.cards("hand")).toEqual(["Forest"]);
});

playing("Druidic Ritual", "returns a card without milling", ({ alice, inHand, settle }) => {
  const giant = alice.put("graveyard", "Hill Giant");
  alice.cast(inHand());
  settle(false, [giant]);
  expect(giant.zone).toEqual("hand");
});

playing("Grim Captain's Call", "passes over a type that is missing", ({ alice, inHand, settle }) => {
  const merfolk = alice.creature("1/1 Merfolk", "", { zone: "graveyard" });
  alice.put("graveyard", "Hill Giant");
  alice.cast(inHand());
  settle();
  expect([merfolk.zone, alice.cards("hand").length]).toEqual(["hand", 1]);
});

playing("Gruesome Menagerie", "passes over a mana value that is missing", ({ alice, inHand, settle }) => {
  const bears = alice.put("graveyard", "Grizzly Bears"),
    giant = alice.put("graveyard", "Hill Giant");
  alice.cast(inHand());
  settle();
  expect([bears.zone, giant.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Recall", "returns only as many as were discarded", ({ alice, inHand, settle }) => {
  alice.put("hand", "Shock");
  const giant = alice.put("graveyard", "Hill Giant");
  alice.cast(inHand(), { x: 2 });
  settle(giant);
  expect(alice.cards("hand")).toEqual(["Hill Giant"]);
});

playing("Rofellos's Gift", "returns an enchantment for each green card shown", ({ alice, inHand, settle }) => {
  const bears = alice.put("hand", "Grizzly Bears"),
    anthem = alice.put("graveyard", "Glorious Anthem");
  alice.cast(inHand());
  settle([bears]);
  expect(anthem.zone).toEqual("hand");
});

playing("Vigor Mortis", "adds a counter for green mana", ({ alice, inHand, settle }) => {
  const giant = alice.put("graveyard", "Hill Giant");
  alice.addMana("{B}{B}{G}{G}");
  alice.cast(inHand(), { targets: [giant] });
  settle();
  expect(size(giant)).toEqual("4/4");
});

playing("Necromantic Summons", "adds two counters with spell mastery", ({ alice, bob, inHand, settle }) => {
  const giant = bob.put("graveyard", "Hill Giant");
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Shock");
  alice.cast(inHand(), { targets: [giant] });
  settle();
  expect([size(giant), giant.controller]).toEqual(["5/5", alice]);
});

playing("Afterlife from the Loam", "takes a card from each graveyard as a Zombie", ({ alice, bob, inHand, settle }) => {
  const giant = bob.put("graveyard", "Hill Giant"),
    bears = alice.put("graveyard", "Grizzly Bears");
  alice.cast(inHand(), { targets: [giant, bears] });
  settle();
  expect([giant.is("Zombie"), bears.zone]).toEqual([true, "battlefield"]);
});

playing("Grimoire of the Dead", "raises everyone's creatures as black Zombies", ({ alice, bob, inPlay, settle }) => {
  const giant = bob.put("graveyard", "Hill Giant");
  alice.activate(inPlay({ counters: { study: 3 } }), { ability: 1 });
  settle();
  expect([giant.controller, giant.is("Zombie"), giant.colors.length]).toEqual([alice, true, 2]);
});

playing("Xu-Ifit, Osteoharmonist", "returns a Skeleton with no abilities", ({ alice, inPlay, settle }) => {
  const elf = alice.put("graveyard", "Elvish Visionary");
  alice.activate(inPlay(), { targets: [elf] });
  settle();
  expect([elf.is("Skeleton"), alice.cards("hand").length]).toEqual([true, 0]);
});

playing("Relive the Past", "makes 5/5 Elementals of what returns", ({ alice, inHand, settle }) => {
  const forest = alice.put("graveyard", "Forest");
  alice.cast(inHand(), { targets: [forest] });
  settle();
  expect([size(forest), forest.is("land")]).toEqual(["5/5", true]);
});

playing("Behold the Sinister Six!", "can't take two cards with one name", ({ alice, inHand, settle }) => {
  const giant = alice.put("graveyard", "Hill Giant");
  expect(alice.canCast(inHand(), { targets: [giant, alice.put("graveyard", "Hill Giant")] })).toEqual(false);
  alice.cast(inHand(), { targets: [giant] });
  settle();
  expect(giant.zone).toEqual("battlefield");
});

playing("Call of the Death-Dweller", "puts both counters on a lone creature", ({ alice, inHand, settle }) => {
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.cast(inHand(), { targets: [bears] });
  settle();
  expect([bears.has("deathtouch"), bears.has("menace")]).toEqual([true, true]);
});

playing("Vengeful Rebirth", "deals the returned card's mana value", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [alice.put("graveyard", "Hill Giant"), bob] });
  settle();
  expect([bob.life, alice.cards("hand").length]).toEqual([16, 1]);
});

playing("Long Rest", "leaves life alone for fewer than eight cards", ({ alice, inHand, settle }) => {
  alice.life = 5;
  alice.cast(inHand(), { x: 2, targets: [alice.put("graveyard", "Shock"), alice.put("graveyard", "Hill Giant")] });
  settle();
  expect([alice.life, alice.cards("hand").length]).toEqual([5, 2]);
});

playing("Shadow of the Grave", "returns only what was discarded this turn", ({ alice, inHand, settle }) => {
  alice.put("graveyard", "Shock");
  alice.put("hand", "Hill Giant");
  alice.effect("Discard a card.");
  alice.cast(inHand());
  settle();
  expect(alice.cards("hand")).toEqual(["Hill Giant"]);
});

playing("Balthor the Defiled", "returns everyone's black and red creatures", ({ alice, bob, inPlay, settle }) => {
  const giant = bob.put("graveyard", "Hill Giant"),
    bears = alice.put("graveyard", "Grizzly Bears");
  alice.activate(inPlay());
  settle();
  expect([giant.zone, giant.controller, bears.zone]).toEqual(["battlefield", bob, "graveyard"]);
});

playing("Revival Experiment", "costs 3 life for each card", ({ alice, inHand, settle }) => {
  const giant = alice.put("graveyard", "Hill Giant"),
    forest = alice.put("graveyard", "Forest");
  alice.cast(inHand());
  settle([giant], [forest]);
  expect([alice.life, forest.zone]).toEqual([14, "battlefield"]);
});

playing("Sorceress's Schemes", "reaches an exiled card with flashback", ({ alice, inHand, settle }) => {
  const card = alice.put("exile", "Think Twice");
  alice.cast(inHand(), { targets: [card] });
  settle();
  expect([card.zone, alice.manaPool]).toEqual(["hand", "{R}"]);
});

playing("Phyrexian Grimoire", "lets the opponent pick the card that is exiled", ({ alice, bob, inPlay, settle }) => {
  alice.put("graveyard", "Forest");
  const shock = alice.put("graveyard", "Shock");
  alice.put("graveyard", "Hill Giant");
  alice.activate(inPlay(), { targets: [bob] });
  settle(shock);
  expect([shock.zone, alice.cards("hand")]).toEqual(["exile", ["Hill Giant"]]);
});

playing("Forgotten Lore", "makes the opponent pick another card for each payment", ({ alice, bob, inHand, settle }) => {
  const shock = alice.put("graveyard", "Shock");
  alice.put("graveyard", "Hill Giant");
  alice.cast(inHand(), { targets: [bob] });
  settle(shock, true, false);
  expect(alice.cards("hand")).toEqual(["Hill Giant"]);
});

playing("Shrouded Lore", "keeps the last pick when no card is left to pick", ({ alice, bob, inHand, settle }) => {
  alice.put("graveyard", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle(true, false);
  expect(alice.cards("hand")).toEqual(["Shock"]);
});

playing("Reincarnation", "returns a creature to the dead one's owner", ({ alice, bob, inHand, settle }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  alice.cast(inHand(), { targets: [giant] });
  settle();
  giant.destroy();
  settle();
  expect([giant.zone, giant.controller]).toEqual(["battlefield", bob]);
});

playing("Saffi Eriksdotter", "brings the creature back once", ({ alice, inPlay, settle }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  alice.activate(inPlay(), { targets: [giant] });
  settle();
  giant.destroy();
  settle();
  expect(giant.zone).toEqual("battlefield");
  giant.destroy();
  settle();
  expect(giant.zone).toEqual("graveyard");
});

playing("Adarkar Valkyrie", "takes the creature that dies", ({ alice, bob, inPlay, settle }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  alice.activate(inPlay(), { targets: [giant] });
  settle();
  giant.destroy();
  settle();
  expect([giant.zone, giant.controller]).toEqual(["battlefield", alice]);
});

playing("Revivify", "adds the dead to the roll", ({ game, alice, inHand, settle }) => {
  const giant = alice.put("battlefield", "Hill Giant"),
    bears = alice.put("graveyard", "Grizzly Bears");
  giant.destroy();
  game.fixRolls(14);
  alice.cast(inHand());
  settle();
  expect([giant.zone, bears.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Sudden Salvation", "draws for the opponent who gets a permanent back", ({ alice, bob, inHand, settle }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  giant.destroy();
  alice.cast(inHand(), { targets: [giant] });
  settle();
  expect([giant.tapped, alice.cards("hand").length]).toEqual([true, 1]);
});

playing("Repopulate", "shuffles in only creature cards", ({ alice, bob, inHand, settle }) => {
  bob.put("graveyard", "Hill Giant");
  bob.put("graveyard", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([bob.cards("graveyard"), bob.library.length]).toEqual([["Shock"], 21]);
});

playing("Elixir", "gains life for the nonland cards", ({ alice, inPlay, settle }) => {
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Forest");
  alice.activate(inPlay());
  settle();
  expect(alice.life).toEqual(21);
});

playing("Campfire", "fetches a commander before shuffling the graveyard", ({ alice, inPlay, settle }) => {
  const dog = alice.put("command", "Isamaru, Hound of Konda", { commander: true });
  alice.put("graveyard", "Shock");
  alice.activate(inPlay(), { ability: 1 });
  settle(false);
  expect([dog.zone, alice.cards("graveyard")]).toEqual(["hand", []]);
});

playing("Watchers of the Dead", "leaves an opponent two cards", ({ alice, bob, inPlay, settle }) => {
  const a = bob.put("graveyard", "Shock"),
    b = bob.put("graveyard", "Forest"),
    c = bob.put("graveyard", "Hill Giant");
  alice.activate(inPlay());
  settle([a, b]);
  expect([a.zone, c.zone]).toEqual(["graveyard", "exile"]);
});

playing("Moratorium Stone", "exiles namesakes from play too", ({ alice, bob, inPlay, settle }) => {
  const mine = alice.put("battlefield", "Hill Giant"),
    dead = alice.put("graveyard", "Hill Giant");
  alice.activate(inPlay(), { ability: 1, targets: [bob.put("graveyard", "Hill Giant")] });
  settle();
  expect([mine.zone, dead.zone]).toEqual(["exile", "exile"]);
});

playing(
  "Nezumi Graverobber // Nighteyes the Desecrator",
  "flips when the graveyard is empty",
  ({ alice, bob, inPlay, settle }) => {
    const rat = inPlay();
    alice.activate(rat, { targets: [bob.put("graveyard", "Shock")] });
    settle();
    expect(size(rat)).toEqual("4/2");
  },
);
