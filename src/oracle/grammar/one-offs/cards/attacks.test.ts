import { count, expect, size } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Bloodcrazed Socialite", "the Blood makes her larger", ({ alice, inPlay, settle }) => {
  alice.put("battlefield", "Blood");
  const card = inPlay();
  alice.attack(card);
  settle(true);
  expect(size(card)).toEqual("5/5");
});

playing("Kari Zev, Skyship Raider", "Ragavan attacks and goes", ({ game, alice, bob, inPlay }) => {
  alice.attack(inPlay());
  game.advanceTo("postcombat main");
  expect([bob.life, count(alice, "Ragavan")]).toEqual([17, 0]);
});

playing("Surtland Flinger", "a Giant hits twice as hard", ({ alice, bob, inPlay, settle }) => {
  alice.creature("3/3 Giant");
  alice.attack(inPlay());
  settle(true, bob);
  expect(bob.life).toEqual(14);
});

playing("Kain, Traitorous Dragoon", "you are paid for his treason", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  alice.playCombat(card);
  expect([card.controller, alice.life, count(alice, "Treasure"), alice.cards("hand").length]).toEqual([bob, 18, 2, 2]);
});

playing("Lost in the Woods", "the attacker stays tapped", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  alice.setLibrary(["Forest", "Shock"]);
  const elf = bob.creature();
  game.startAt("declare attackers", bob);
  bob.attack(elf);
  settle();
  expect([elf.attacking, elf.tapped, alice.library]).toEqual([false, true, ["Shock", "Forest"]]);
});

playing("Blim, Comedic Genius", "the gift counts against them", ({ alice, bob, inPlay }) => {
  const shock = bob.put("hand", "Shock");
  alice.playCombat(inPlay());
  expect([bob.life, alice.life, shock.zone]).toEqual([15, 20, "graveyard"]);
});

playing("Agrus Kos, Wojek Veteran", "he is both colors", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  alice.attack(card);
  settle();
  expect(size(card)).toEqual("5/5");
});

playing("Mr. Foxglove", "without a draw a creature comes in", ({ alice, inPlay, settle }) => {
  const bear = alice.put("hand", "Grizzly Bears");
  alice.attack(inPlay());
  settle(true);
  expect(bear.zone).toEqual("battlefield");
});

playing("Greatbow Doyen", "any damage counts", ({ bob, inPlay, settle }) => {
  inPlay().dealDamage(bob.creature(), 3);
  settle();
  expect(bob.life).toEqual(17);
});

playing("Mirko Vosk, Mind Drinker", "too few lands take the whole library", ({ game, alice, bob, inPlay }) => {
  bob.setLibrary(["Forest", "Forest", "Shock"]);
  alice.attack(inPlay());
  game.advanceTo("end");
  expect(bob.library).toEqual([]);
});

playing("Cecil, Dark Knight", "half of your life turns him", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.life = 12;
  alice.playCombat(card);
  expect([alice.life, card.transformed, card.tapped]).toEqual([10, true, false]);
});

playing("Righteous Indignation", "the blocker grows", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  const [giant, wall] = [alice.put("battlefield", "Hill Giant"), bob.creature()];
  alice.attack(giant);
  bob.block([wall, giant]);
  settle();
  expect([size(giant), size(wall)]).toEqual(["3/3", "3/3"]);
});

playing("Order of the Mirror", "the blocker shrinks", ({ alice, bob, inPlay, settle }) => {
  const [card, wall] = [inPlay({ transformed: true }), bob.creature()];
  alice.attack(card);
  bob.block([wall, card]);
  settle();
  expect(size(wall)).toEqual("1/1");
});

playing("Misfortune Teller", "a land creature gives both", ({ alice, bob, arrive }) => {
  bob.put("graveyard", "Dryad Arbor");
  arrive();
  expect([count(alice, "Rogue"), count(alice, "Treasure"), alice.life]).toEqual([1, 1, 20]);
});

playing("Harper Recruiter", "a Wizard is taken", ({ alice, inPlay, settle }) => {
  alice.setLibrary(["Fugitive Wizard", "Shock"]);
  alice.attack(inPlay());
  settle("Fugitive Wizard");
  expect(alice.cards("hand")).toEqual(["Fugitive Wizard"]);
});

playing("Isperia the Inscrutable", "a right guess finds a flier", ({ game, alice, bob, inPlay, settle }) => {
  bob.put("hand", "Shock");
  alice.setLibrary(["Serra Angel"]);
  alice.attack(inPlay());
  game.advanceTo("combat damage");
  settle("Shock", "Serra Angel");
  expect(alice.cards("hand")).toEqual(["Serra Angel"]);
});

playing("Scalpelexis", "a pair goes on, and no pair stops", ({ alice, bob, inPlay }) => {
  bob.setLibrary(["Shock", "Shock", "Forest", "Swamp", "Shock", "Forest", "Swamp", "Island", "Plains"]);
  alice.playCombat(inPlay());
  expect(bob.library).toEqual(["Plains"]);
});

playing("Atemsis, All-Seeing", "six mana values win", ({ game, alice, bob, inPlay, settle }) => {
  for (const name of ["Forest", "Shock", "Grizzly Bears", "Murder", "Hill Giant", "Serra Angel"])
    alice.put("hand", name);
  inPlay().dealDamage(bob, 1);
  settle(true);
  expect(game.winner).toEqual(alice);
});

playing("Fell Shepherd", "only this turn's dead return", ({ game, alice, inPlay, settle }) => {
  alice.put("graveyard", "Hill Giant");
  alice.put("battlefield", "Grizzly Bears").destroy();
  alice.attack(inPlay());
  game.advanceTo("combat damage");
  settle(true);
  expect(alice.cards("hand")).toEqual(["Grizzly Bears"]);
});

playing("Strength-Testing Hammer", "a tie draws", ({ game, alice, bob, inPlay, settle }) => {
  const elf = alice.creature();
  inPlay({ attachedTo: elf });
  bob.creature("5/5");
  game.fixRolls(3);
  alice.attack(elf);
  settle();
  expect([elf.power, alice.cards("hand").length]).toEqual([5, 1]);
});

playing("Baldin, Century Herdmaster", "your hand sets the bonus", ({ alice, inPlay, settle }) => {
  const elf = alice.creature();
  alice.put("hand", "Shock");
  alice.attack(inPlay());
  settle([elf]);
  expect(size(elf)).toEqual("2/3");
});

playing("Unruly Krasis", "another creature takes its power", ({ alice, inPlay, settle }) => {
  const elf = alice.creature();
  alice.attack(inPlay());
  settle(true);
  expect(size(elf)).toEqual("4/4");
});

playing("Garnet, Princess of Alexandria", "a lore counter becomes a +1/+1 counter", ({ alice, inPlay, settle }) => {
  const [card, saga] = [inPlay(), alice.put("battlefield", "History of Benalia", { counters: { lore: 2 } })];
  alice.attack(card);
  settle([saga]);
  expect([card.counters("+1/+1"), saga.counters("lore")]).toEqual([1, 1]);
});

playing("Angelic Skirmisher", "all gain the one ability", ({ game, alice, inPlay, settle }) => {
  inPlay();
  const elf = alice.creature();
  game.advanceTo("beginning of combat");
  settle(2);
  expect([elf.has("lifelink"), elf.has("vigilance")]).toEqual([true, false]);
});

playing("Bounty of the Luxa", "several counters give the mana once", ({ game, alice, inPlay, settle }) => {
  inPlay({ counters: { flood: 2 } });
  game.startAt("draw");
  game.advanceTo("precombat main");
  settle();
  expect(alice.manaPool).toEqual("{U}{G}{C}");
});

playing("Skeletal Swarming", "a death gives two", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  bob.creature().destroy();
  game.advanceTo("end");
  settle();
  expect(count(alice, "Skeleton")).toEqual(2);
});

playing("Erg Raiders", "its first turn is free", ({ game, alice, settle, arrive }) => {
  arrive();
  game.advanceTo("upkeep");
  expect(alice.life).toEqual(20);
  game.advanceTo("end", alice);
  settle();
  expect(alice.life).toEqual(18);
});

playing("Mad Dog", "it must attack once it can", ({ game, alice, settle, arrive }) => {
  const card = arrive();
  game.advanceTo("upkeep");
  expect(card.zone).toEqual("battlefield");
  game.advanceTo("end", alice);
  settle();
  expect(card.zone).toEqual("graveyard");
});

playing("Keldon Twilight", "a new creature is safe", ({ game, alice, inPlay, settle }) => {
  inPlay();
  const old = alice.creature();
  const bear = alice.castAndResolve("Grizzly Bears");
  game.advanceTo("end");
  settle();
  expect([old.zone, bear.zone]).toEqual(["graveyard", "battlefield"]);
});

playing(
  "Kynaios and Tiro of Meletis",
  "an opponent gets a land or a card",
  ({ game, table, alice, bob, inPlay, settle }) => {
    inPlay();
    alice.setLibrary(["Shock"]);
    bob.put("hand", "Forest");
    game.advanceTo("end");
    settle(true);
    expect([bob.cards("hand").length, table.carol.cards("hand").length]).toEqual([0, 1]);
  },
  { players: 3 },
);

playing("Enchanter's Bane", "the enchantment deals the damage", ({ game, bob, inPlay, settle }) => {
  inPlay();
  const anthem = bob.put("battlefield", "Glorious Anthem");
  game.advanceTo("end");
  settle(anthem, false);
  expect(bob.life).toEqual(17);
});
