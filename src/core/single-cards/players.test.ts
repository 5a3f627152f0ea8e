import { count, expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test(
  "Seize the Spotlight treats each opponent by their choice",
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const elf = bob.creature();
    carol.creature();
    alice.castAndResolve("Seize the Spotlight");
    bob.choose("fame");
    carol.choose("fortune");
    expect([elf.controller, elf.has("haste"), count(alice, "Treasure"), alice.cards("hand").length]).toEqual([
      alice,
      true,
      1,
      1,
    ]);
  },
  { players: 3 },
);

test(
  "Master of Ceremonies shares each gift with the one who chose it",
  ({ game, alice, bob, carol }) => {
    game.advanceTo("end", carol);
    alice.put("battlefield", "Master of Ceremonies");
    game.advanceTo("upkeep", alice);
    game.resolveAll();
    bob.choose("money");
    carol.choose("friends");
    expect([tokens(alice).length, count(bob, "Treasure"), count(carol, "Citizen"), count(bob, "Citizen")]).toEqual([
      2, 1, 1, 0,
    ]);
  },
  { players: 3 },
);

test("Orzhov Advokist keeps off the player who took counters", ({ game, alice, bob }) => {
  game.advanceTo("end", bob);
  alice.put("battlefield", "Orzhov Advokist");
  const elf = bob.creature();
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(false);
  bob.choose(true);
  game.advanceTo("precombat main", bob);
  expect([size(elf), bob.canAttack(elf)]).toEqual(["4/4", false]);
});

test("Zenith Chronicler draws for the others, once a turn", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Zenith Chronicler");
  alice.castAndResolve("Watchwolf");
  alice.castAndResolve("Watchwolf");
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([0, 1]);
});

test("The Lord of Pain can't aim at the caster", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "The Lord of Pain");
  alice.castAndResolve("Hill Giant");
  expect([alice.life, bob.life]).toEqual([20, 16]);
});

test("Druid of Purification lets each player pick from what its controller lacks", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sol Ring");
  const ring = bob.put("battlefield", "Sol Ring");
  alice.castAndResolve("Druid of Purification");
  alice.choose(true);
  bob.choose(false);
  expect([ring.zone, count(alice, "Sol Ring")]).toEqual(["graveyard", 1]);
});

test("Professor Onyx's last ability asks seven times", ({ alice, bob }) => {
  bob.life = 30;
  bob.put("hand", "Grizzly Bears");
  alice.activateAndResolve(alice.put("battlefield", "Professor Onyx", { counters: { loyalty: 9 } }), { ability: 2 });
  bob.choose(true);
  expect(bob.life).toEqual(12);
});

test("Patriarch's Bidding returns every chosen type for everyone", ({ game, alice, bob }) => {
  game.supplyMana();
  const [giant, bears, wurm] = [
    alice.put("graveyard", "Hill Giant"),
    bob.put("graveyard", "Grizzly Bears"),
    bob.put("graveyard", "Craw Wurm"),
  ];
  alice.castAndResolve("Patriarch's Bidding");
  alice.choose("Bear");
  bob.choose("Giant");
  expect([giant.zone, bears.controller, wurm.zone]).toEqual(["battlefield", bob, "graveyard"]);
});

test("Breach the Multiverse takes a card from each graveyard", ({ game, alice, bob }) => {
  game.supplyMana();
  const [giant, bears] = [alice.put("library", "Hill Giant"), bob.put("library", "Grizzly Bears")];
  alice.castAndResolve("Breach the Multiverse");
  expect([giant.zone, bears.controller, bears.is("Phyrexian")]).toEqual(["battlefield", alice, true]);
});

test("Promise of Loyalty binds the survivor while it has the counter", ({ game, alice, bob }) => {
  game.supplyMana();
  const [kept, other] = [bob.creature(), bob.creature("3/3")];
  alice.castAndResolve("Promise of Loyalty");
  bob.choose(kept);
  game.advanceTo("precombat main", bob);
  expect([other.zone, bob.canAttack(kept)]).toEqual(["graveyard", false]);
  kept.removeCounters("vow");
  expect(bob.canAttack(kept)).toEqual(true);
});

test("Tragic Arrogance has its caster choose for everyone", ({ game, alice, bob }) => {
  game.supplyMana();
  const [kept, other, ring, forest] = [
    bob.creature(),
    bob.creature("3/3"),
    bob.put("battlefield", "Sol Ring"),
    bob.put("battlefield", "Forest"),
  ];
  alice.castAndResolve("Tragic Arrogance");
  alice.choose(kept);
  expect([kept, other, ring, forest].map(({ zone }) => zone)).toEqual([
    "battlefield",
    "graveyard",
    "battlefield",
    "battlefield",
  ]);
});

test("Trouble in Pairs draws for a second spell and for two attackers", ({ game, alice, bob }) => {
  bob.put("battlefield", "Trouble in Pairs");
  alice.effect("You gain 1 life.");
  alice.effect("You gain 1 life.");
  alice.attack(alice.creature(), alice.creature());
  game.resolveAll();
  expect(bob.cards("hand").length).toEqual(2);
});

test("Approach of the Second Sun wins the second time", ({ game, alice }) => {
  game.supplyMana();
  alice.castAndResolve("Approach of the Second Sun");
  expect([alice.life, alice.library[6]]).toEqual([27, "Approach of the Second Sun"]);
  alice.castAndResolve("Approach of the Second Sun");
  expect(game.winner).toEqual(alice);
});

test("Well of Lost Dreams is capped by the life gained", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Well of Lost Dreams");
  alice.effect("You gain 2 life.");
  expectIllegal(() => alice.choose(3));
  alice.choose(2);
  alice.choose(true);
  expect(alice.cards("hand").length).toEqual(2);
});

test("Commander's Insight counts the target's casts", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("command", "Isamaru, Hound of Konda", { commander: true, commanderCasts: 2 });
  alice.castAndResolve("Commander's Insight", { x: 1, targets: [bob] });
  expect(bob.cards("hand").length).toEqual(3);
});

test("Out of the Tombs loses the game once the creatures run out", ({ alice }) => {
  alice.put("battlefield", "Out of the Tombs");
  alice.setLibrary([]);
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.draw();
  expect([bears.zone, alice.lost]).toEqual(["battlefield", false]);
  alice.draw();
  expect(alice.lost).toEqual(true);
});

test("Final Fortune loses at the end of the extra turn and not before", ({ game, alice }) => {
  game.supplyMana();
  alice.castAndResolve("Final Fortune");
  game.advanceTo("upkeep");
  expect([game.activePlayer, alice.lost]).toEqual([alice, false]);
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.lost).toEqual(true);
});

test("Lost Days lets the owner choose the place", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Lost Days", { targets: [bears] });
  bob.choose(game.question.options[0]);
  expect([bob.library[1], count(alice, "Clue")]).toEqual(["Grizzly Bears", 1]);
});

test("Plaguecrafter makes a player with nothing to sacrifice discard", ({ game, alice, bob }) => {
  game.supplyMana();
  const card = bob.put("hand", "Grizzly Bears");
  const crafter = alice.castAndResolve("Plaguecrafter");
  expect([crafter.zone, card.zone]).toEqual(["graveyard", "graveyard"]);
});
