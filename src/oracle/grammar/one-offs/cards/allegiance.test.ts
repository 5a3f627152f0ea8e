import { count, expect } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing(
  "Aminatou, the Fateshifter",
  "everyone takes from their left at once",
  ({ table, alice, bob, inPlay, settle }) => {
    const { carol } = table;
    const elves = [alice.creature(), bob.creature(), carol.creature()];
    alice.activate(inPlay({ counters: { loyalty: 7 } }), { ability: 2 });
    settle("left");
    expect(elves.map((elf) => elf.controller)).toEqual([carol, alice, bob]);
  },
  { players: 3 },
);

playing(
  "Bucknard's Everfull Purse",
  "it passes against the turn order",
  ({ table, game, alice, inPlay }) => {
    const { carol } = table;
    const card = inPlay();
    game.fixRolls(3);
    alice.activateAndResolve(card);
    expect([count(alice, "Treasure"), card.controller]).toEqual([3, carol]);
  },
  { players: 3 },
);

playing("Vislor Turlough", "the opponent must attack with it", ({ game, alice, bob, inHand, settle }) => {
  const card = inHand();
  alice.cast(card);
  settle(true);
  game.advanceTo("beginning of combat", bob);
  expect([card.controller, bob.canAttack()]).toEqual([bob, false]);
});

playing(
  "Elrond of the White Council",
  "a fellow's creature can't attack its owner",
  ({ game, alice, bob, inHand, settle }) => {
    const elf = bob.creature();
    alice.cast(inHand());
    settle("aid", "fellowship");
    game.advanceTo("upkeep", alice);
    expect([elf.controller, elf.counters("+1/+1"), alice.canAttack(elf)]).toEqual([alice, 1, false]);
  },
);

playing("Seraph", "its victim is sacrificed when it leaves", ({ game, alice, bob, inPlay, settle }) => {
  const card = inPlay();
  const elf = bob.creature();
  card.dealDamage(elf, 2);
  game.checkStateBasedActions();
  settle();
  game.advanceTo("end");
  settle();
  expect(elf.controller).toEqual(alice);
  card.destroy();
  settle();
  expect(elf.zone).toEqual("graveyard");
});

playing(
  "Kaalia of the Vast",
  "the creature attacks the same opponent",
  ({ table, game, alice, inPlay, settle }) => {
    const { carol } = table;
    const card = inPlay();
    alice.creature("5/5 Dragon", "", { zone: "hand" });
    alice.attack([card, carol]);
    settle(true);
    game.advanceTo("end of combat");
    expect(carol.life).toEqual(13);
  },
  { players: 3 },
);

playing(
  "Zara, Renegade Recruiter",
  "the creature goes back at the end step",
  ({ game, alice, bob, inPlay, settle }) => {
    const card = inPlay();
    const bears = bob.put("hand", "Grizzly Bears");
    alice.attack(card);
    settle(true);
    game.advanceTo("end");
    settle();
    expect([bob.life, bears.zone]).toEqual([14, "hand"]);
  },
);

playing(
  "Portal Manipulator",
  "the attacker is turned on another player",
  ({ table, game, alice, bob, inHand, settle }) => {
    const { carol } = table;
    const elf = bob.creature();
    game.startAt("declare attackers", bob);
    bob.attack([elf, alice]);
    alice.cast(inHand());
    settle(carol, [elf]);
    game.advanceTo("end of combat");
    expect([alice.life, carol.life]).toEqual([20, 18]);
  },
  { players: 3 },
);

playing("Nahiri, the Unforgiving", "the creature can't attack her instead", ({ game, alice, bob, inPlay }) => {
  const card = inPlay();
  const elf = bob.creature();
  alice.activateAndResolve(card, { ability: 0, targets: [elf] });
  game.advanceTo("beginning of combat", bob);
  expect([bob.canAttack([elf, card]), bob.canAttack([elf, alice])]).toEqual([false, true]);
});

playing("Noble Quarry", "every creature must block it", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const [first, second] = [bob.creature(), bob.creature()];
  alice.attack(card);
  expect([bob.canBlock([first, card]), bob.canBlock([first, card], [second, card])]).toEqual([false, true]);
});

playing("Neyith of the Dire Hunt", "two of yours fighting draw one card", ({ alice, inPlay }) => {
  inPlay();
  alice.effect("Target creature fights another target creature.", alice.creature("0/1"), alice.creature("0/1"));
  expect(alice.cards("hand").length).toEqual(1);
});

playing(
  "Rigo, Streetwise Mentor",
  "a player and a planeswalker are two cards",
  ({ game, alice, bob, inPlay, settle }) => {
    inPlay();
    const jace = bob.permanent("Planeswalker — Jace", "", { loyalty: 3 });
    alice.attack([alice.creature("1/1"), bob], [alice.creature("1/1"), bob], [alice.creature("1/1"), jace]);
    settle(game.question.options);
    expect(alice.cards("hand").length).toEqual(2);
  },
);

playing("Watcher of Hours", "removing a counter surveils", ({ game, alice, bob, settle }) => {
  alice.put("exile", "Watcher of Hours", { counters: { time: 3 } });
  game.startAt("end", bob);
  const [bears] = alice.setLibrary(["Grizzly Bears", "Hill Giant"]);
  game.advanceTo("upkeep", alice);
  settle([bears]);
  expect(bears.zone).toEqual("graveyard");
});

playing("Perch Protection", "the gift keeps you safe", ({ alice, bob, inHand }) => {
  const elf = alice.creature();
  const card = inHand();
  alice.castAndResolve(card, { paying: { gift: 1 } });
  bob.effect("Each player loses 2 life.");
  expect([elf.phasedOut, alice.life, card.zone]).toEqual([true, 20, "exile"]);
});

playing("Frantic Scapegoat", "the suspicion passes on", ({ alice, inHand, settle }) => {
  const card = alice.castAndResolve(inHand());
  const bears = alice.castFromHand("Grizzly Bears");
  settle(true);
  expect([card.has("menace"), bears.has("menace")]).toEqual([false, true]);
});

playing("Eliminate the Impossible", "the suspects are cleared", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.effect("Suspect target creature.", elf);
  alice.cast(inHand());
  settle();
  expect([elf.power, elf.has("menace"), count(alice, "Clue")]).toEqual([0, false, 1]);
});
