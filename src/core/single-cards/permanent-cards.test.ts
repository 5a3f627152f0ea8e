import { count, expect, size, tokens } from "../testing/kit.ts";
import { testWithMana } from "../testing/real-cards.ts";

testWithMana("Simic Manipulator takes no more power than it removes", ({ alice, bob }) => {
  const wizard = alice.put("battlefield", "Simic Manipulator", { counters: { "+1/+1": 3 } });
  const bear = bob.put("battlefield", "Grizzly Bears");
  expect(alice.canActivate(wizard, { x: 1, targets: [bear] })).toEqual(false);
  alice.activateAndResolve(wizard, { x: 2, targets: [bear] });
  expect(bear.controller.name).toEqual("Alice");
});

testWithMana("Curse of Leeches attaches to a player as day breaks", ({ game, alice, bob }) => {
  game.dayNight = "night";
  const curse = alice.put("battlefield", "Curse of Leeches", { transformed: true });
  alice.effect("It becomes day.");
  alice.choose(bob);
  expect(curse.attachedTo?.name).toEqual("Bob");
});

testWithMana("Mariposa Military Base gives rad counters for entering tapped", ({ alice }) => {
  const base = alice.put("hand", "Mariposa Military Base");
  alice.play(base);
  alice.choose(true);
  expect([base.tapped, alice.counters("rad")]).toEqual([true, 2]);
});

testWithMana("Narfi boosts a snow Zombie once", ({ alice }) => {
  alice.put("battlefield", "Narfi, Betrayer King");
  expect([
    size(alice.put("battlefield", "Boreal Druid")),
    size(alice.put("battlefield", "Grim Draugr")),
    size(alice.put("battlefield", "Grizzly Bears")),
  ]).toEqual(["2/2", "4/3", "2/2"]);
});

testWithMana("Fallaji Wayfarer is every color in a hand", ({ alice }) => {
  expect(alice.put("hand", "Fallaji Wayfarer").colors.length).toEqual(5);
});

testWithMana("Happily Ever After counts types in the graveyard too", ({ game, alice }) => {
  alice.put("battlefield", "Happily Ever After");
  alice.put("battlefield", "Transguild Courier");
  alice.put("battlefield", "Forest");
  alice.put("graveyard", "Lightning Bolt");
  alice.put("graveyard", "Divination");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(game.winner?.name).toEqual("Alice");
});

testWithMana("Clockwork Beast winds up no further than seven", ({ game, alice }) => {
  game.startAt("upkeep");
  const beast = alice.put("battlefield", "Clockwork Beast", { counters: { "+1/+0": 5 } });
  alice.activateAndResolve(beast, { x: 4 });
  expect(game.isLegal(() => alice.choose(3))).toEqual(false);
  alice.choose(2);
  expect(size(beast)).toEqual("7/4");
});

testWithMana(
  "Canal Courier needs two players attacked",
  ({ game, alice, bob, carol }) => {
    const courier = alice.put("battlefield", "Canal Courier");
    alice.attack([courier, bob], [alice.put("battlefield", "Grizzly Bears"), carol]);
    expect(game.stack.length).toEqual(1);
  },
  { players: 3 },
);

testWithMana("Champions of Minas Tirith keeps off an opponent who doesn't pay", ({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  game.monarch = alice;
  alice.put("battlefield", "Champions of Minas Tirith");
  bob.put("hand", "Lightning Bolt");
  const bear = bob.put("battlefield", "Grizzly Bears");
  game.advanceTo("beginning of combat");
  game.resolveAll();
  bob.choose(false);
  expect(bob.canAttack(bear)).toEqual(false);
});

testWithMana("Unstable Glyphbridge spares a small creature of each player", ({ alice, bob }) => {
  const [bear, elf, wurm] = [
    alice.put("battlefield", "Grizzly Bears"),
    bob.put("battlefield", "Llanowar Elves"),
    bob.put("battlefield", "Craw Wurm"),
  ];
  alice.castAndResolve("Unstable Glyphbridge");
  expect([bear.zone, elf.zone, wurm.zone]).toEqual(["battlefield", "battlefield", "graveyard"]);
});

testWithMana("Legion's End exiles every namesake of one player", ({ alice, bob }) => {
  const bear = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("hand", "Grizzly Bears");
  bob.put("graveyard", "Grizzly Bears");
  bob.put("hand", "Lightning Bolt");
  alice.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Legion's End", { targets: [bear] });
  expect([bob.cards("exile").length, alice.cards("exile").length]).toEqual([4, 0]);
});

testWithMana("Tymna counts the opponents dealt combat damage", ({ game, alice }) => {
  const tymna = alice.put("battlefield", "Tymna the Weaver");
  alice.attack(tymna, alice.put("battlefield", "Grizzly Bears"));
  game.advanceTo("postcombat main");
  game.resolveAll();
  alice.choose(true);
  expect([alice.life, alice.cards("hand").length]).toEqual([21, 1]);
});

testWithMana("Another Round happens once more than X", ({ alice }) => {
  const elf = alice.put("battlefield", "Elvish Visionary");
  alice.castAndResolve("Another Round", { x: 1 });
  alice.choose([elf]);
  alice.choose([elf]);
  expect(alice.cards("hand").length).toEqual(2);
});

testWithMana("Dack Fayden's emblem takes what a spell targets", ({ alice, bob }) => {
  alice.activateAndResolve(alice.put("battlefield", "Dack Fayden", { counters: { loyalty: 7 } }), { ability: 2 });
  const bear = bob.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Giant Growth", { targets: [bear] });
  expect(bear.controller.name).toEqual("Alice");
});

testWithMana("Admiral Beckett Brass needs three Pirates", ({ game, alice, bob }) => {
  const land = bob.put("battlefield", "Forest");
  const ring = bob.put("battlefield", "Sol Ring");
  alice.attack(
    alice.put("battlefield", "Admiral Beckett Brass"),
    alice.creature("1/1 Pirate"),
    alice.creature("1/1 Pirate"),
  );
  game.advanceTo("end");
  game.resolveAll();
  expect([ring.controller.name, land.controller.name]).toEqual(["Alice", "Bob"]);
});

testWithMana("Coveted Falcon draws for each permanent given away", ({ game, alice }) => {
  const [falcon, land] = [
    alice.put("battlefield", "Coveted Falcon", { faceDown: true }),
    alice.put("battlefield", "Forest"),
  ];
  alice.turnFaceUp(falcon);
  alice.choose([land]);
  game.resolveAll();
  expect([land.controller.name, alice.cards("hand").length]).toEqual(["Bob", 1]);
});

testWithMana("Gideon Jura draws the attack of the next turn only", ({ game, alice, bob }) => {
  const gideon = alice.put("battlefield", "Gideon Jura");
  bob.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(gideon, { ability: 0, targets: [bob] });
  game.advanceTo("end", bob);
  expect(gideon.counters("loyalty")).toEqual(6);
  game.advanceTo("end", alice);
  game.advanceTo("end", bob);
  expect(gideon.counters("loyalty")).toEqual(6);
});

testWithMana("Absolving Lammasu ends suspicion, with its menace", ({ alice, bob }) => {
  const bear = bob.put("battlefield", "Grizzly Bears");
  alice.effect("Suspect target creature.", bear);
  expect(bear.has("menace")).toEqual(true);
  alice.castAndResolve("Absolving Lammasu");
  expect([bear.has("menace"), bear.designations]).toEqual([false, []]);
});

testWithMana("Airtight Alibi keeps a creature from being suspected", ({ alice }) => {
  const bear = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Airtight Alibi", { attachedTo: bear });
  alice.effect("Suspect target creature.", bear);
  expect(bear.has("menace")).toEqual(false);
});

testWithMana("Acrobatic Cheerleader triggers only once", ({ game, alice }) => {
  const girl = alice.put("battlefield", "Acrobatic Cheerleader", { tapped: true });
  game.advanceTo("end");
  game.advanceTo("precombat main", alice);
  girl.tapped = true;
  game.advanceTo("end");
  expect(girl.counters("flying")).toEqual(1);
});

testWithMana("Littjara Kinseekers needs one type that three share", ({ alice }) => {
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Llanowar Elves");
  alice.setLibrary([]);
  expect(size(alice.castAndResolve("Littjara Kinseekers"))).toEqual("2/4");
  expect(size(alice.castAndResolve("Littjara Kinseekers"))).toEqual("3/5");
});

testWithMana("Shifting Loyalties needs a shared card type", ({ alice, bob }) => {
  const [spell, bear] = [alice.put("hand", "Shifting Loyalties"), alice.put("battlefield", "Grizzly Bears")];
  expect([
    alice.canCast(spell, { targets: [bear, bob.put("battlefield", "Forest")] }),
    alice.canCast(spell, { targets: [bear, bob.put("battlefield", "Ornithopter")] }),
  ]).toEqual([false, true]);
});

testWithMana("V.A.T.S. needs equal toughness", ({ alice, bob }) => {
  const [spell, bear] = [alice.put("hand", "V.A.T.S."), bob.put("battlefield", "Grizzly Bears")];
  expect([
    alice.canCast(spell, { targets: [bear, bob.put("battlefield", "Craw Wurm")] }),
    alice.canCast(spell, { targets: [bear, bob.put("battlefield", "Grizzly Bears")] }),
  ]).toEqual([false, true]);
});

testWithMana("Intrepid Outlander adds up the power that attacked", ({ game, alice, bob }) => {
  alice.attack(alice.put("battlefield", "Intrepid Outlander"), alice.put("battlefield", "Hill Giant"));
  expect(game.stack.length).toEqual(0);
  game.advanceTo("precombat main", bob);
  game.advanceTo("precombat main", alice);
  alice.attack(alice.card("Intrepid Outlander"), alice.put("battlefield", "Craw Wurm"));
  expect(game.stack.length).toEqual(1);
});

testWithMana("Cataclysmic Gearhulk can be kept as two kinds", ({ alice }) => {
  const bear = alice.put("battlefield", "Grizzly Bears");
  const land = alice.put("battlefield", "Forest");
  const hulk = alice.castAndResolve("Cataclysmic Gearhulk");
  alice.choose(hulk);
  expect([bear.zone, land.zone]).toEqual(["graveyard", "battlefield"]);
});

testWithMana("Crown of Gondor equips for less for the monarch", ({ game, alice }) => {
  game.monarch = alice;
  const bear = alice.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(alice.put("battlefield", "Crown of Gondor"), { mana: "{C}", targets: [bear] });
  expect(size(bear)).toEqual("3/3");
});

testWithMana("Fealty to the Realm follows the crown", ({ alice, bob }) => {
  const bear = bob.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Fealty to the Realm", { attachedTo: bear });
  expect(bear.controller.name).toEqual("Bob");
  alice.effect("You become the monarch.");
  expect(bear.controller.name).toEqual("Alice");
});

testWithMana("Deepfathom Echo picks what to copy", ({ game, alice }) => {
  const echo = alice.put("battlefield", "Deepfathom Echo");
  alice.put("battlefield", "Craw Wurm");
  game.advanceTo("beginning of combat");
  game.resolveAll();
  alice.choose(true);
  expect(echo.name).toEqual("Craw Wurm");
});

testWithMana("Raving Dead must attack the opponent picked", ({ game, alice, bob }) => {
  alice.put("battlefield", "Raving Dead");
  game.advanceTo("end");
  expect(bob.life).toEqual(9);
});

testWithMana("Slithermuse draws the difference", ({ game, alice, bob }) => {
  const muse = alice.put("battlefield", "Slithermuse");
  bob.put("hand", "Grizzly Bears");
  bob.put("hand", "Grizzly Bears");
  bob.put("hand", "Grizzly Bears");
  alice.put("hand", "Lightning Bolt");
  muse.destroy();
  game.resolveAll();
  expect(alice.cards("hand").length).toEqual(3);
});

testWithMana("Sandswirl Wanderglyph stops the attack of an opponent who casts a spell", ({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Unstable Glyphbridge", { transformed: true });
  const bear = bob.put("battlefield", "Grizzly Bears");
  bob.castAndResolve("Llanowar Elves");
  expect(bob.canAttack(bear)).toEqual(false);
});

testWithMana("Eumidian Wastewaker draws for each land card lost", ({ game, alice, bob }) => {
  const waker = alice.put("battlefield", "Eumidian Wastewaker");
  alice.put("hand", "Forest");
  bob.put("battlefield", "Island");
  alice.attack(waker);
  game.resolveAll();
  alice.choose(game.question?.options[0] ?? 0);
  expect(alice.cards("hand").length).toEqual(2);
});

testWithMana("Captivating Glance gives the creature to the opponent on a tie", ({ game, alice, bob }) => {
  const bear = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Captivating Glance", { attachedTo: bear });
  game.advanceTo("end");
  game.resolveAll();
  alice.choose(false);
  bob.choose(false);
  expect(bear.controller.name).toEqual("Bob");
});

testWithMana("Heart of Kiran is crewed for a loyalty counter", ({ alice }) => {
  const [heart, jace] = [alice.put("battlefield", "Heart of Kiran"), alice.put("battlefield", "Jace Beleren")];
  alice.activateAndResolve(heart, { ability: 1 });
  expect([heart.is("creature"), jace.counters("loyalty")]).toEqual([true, 2]);
});

testWithMana("Fugitive Codebreaker turns up for less", ({ game, alice }) => {
  const goblin = alice.put("battlefield", "Fugitive Codebreaker", { faceDown: true });
  alice.put("graveyard", "Lightning Bolt");
  alice.put("graveyard", "Lightning Bolt");
  alice.spend("{C}{C}{C}{R}", () => alice.turnFaceUp(goblin));
  game.resolveAll();
  expect(alice.cards("hand").length).toEqual(3);
});

testWithMana("Gideon, Battle-Forged draws one creature's attack", ({ game, alice, bob }) => {
  const gideon = alice.put("battlefield", "Kytheon, Hero of Akros", { transformed: true });
  const bear = bob.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(gideon, { ability: 0, targets: [bear] });
  game.advanceTo("end", bob);
  expect(gideon.counters("loyalty")).toEqual(3);
  game.advanceTo("end", alice);
  game.advanceTo("end", bob);
  expect(gideon.counters("loyalty")).toEqual(3);
});

testWithMana("Nicanzil tells lands from other cards", ({ alice }) => {
  const scout = alice.put("battlefield", "Nicanzil, Current Conductor");
  alice.setLibrary(["Grizzly Bears"]);
  alice.castAndResolve("Merfolk Branchwalker");
  alice.choose(false);
  expect(scout.counters("+1/+1")).toEqual(1);
});

testWithMana("Creeping Renaissance returns one permanent type", ({ alice }) => {
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Forest");
  alice.castAndResolve("Creeping Renaissance");
  alice.choose("land");
  expect(alice.cards("hand")).toEqual(["Forest"]);
});

testWithMana("Tempt with Reflections rewards each opponent who accepts", ({ alice, bob }) => {
  alice.castAndResolve("Tempt with Reflections", { targets: [alice.put("battlefield", "Grizzly Bears")] });
  bob.choose(true);
  expect([tokens(alice).length, tokens(bob).length]).toEqual([2, 1]);
});

testWithMana("Mardu Siegebreaker attacks with the exiled card", ({ game, alice, bob }) => {
  const wurm = alice.put("battlefield", "Craw Wurm");
  const orc = alice.castAndResolve("Mardu Siegebreaker");
  alice.choose([wurm]);
  game.resolveAll();
  alice.attack(orc);
  game.advanceTo("end");
  game.resolveAll();
  expect([bob.life, tokens(alice).length]).toEqual([10, 0]);
});

testWithMana("Nine Lives counts each source", ({ game, alice, bob }) => {
  const lives = alice.put("battlefield", "Nine Lives");
  game.startAt("declare attackers", bob);
  bob.attack(bob.put("battlefield", "Grizzly Bears"), bob.put("battlefield", "Craw Wurm"));
  game.advanceTo("end of combat");
  expect([alice.life, lives.counters("incarnation")]).toEqual([20, 2]);
});

testWithMana("Undergrowth Champion loses one counter for all the damage", ({ alice }) => {
  const champion = alice.put("battlefield", "Undergrowth Champion", { counters: { "+1/+1": 2 } });
  alice.castAndResolve("Lightning Bolt", { targets: [champion] });
  expect([size(champion), champion.damage]).toEqual(["3/3", 0]);
});

testWithMana("Indomitable Creativity finds one card for each destroyed", ({ alice }) => {
  const [one, two] = [alice.put("battlefield", "Grizzly Bears"), alice.put("battlefield", "Llanowar Elves")];
  alice.setLibrary(["Forest", "Craw Wurm", "Island", "Hill Giant", "Grizzly Bears"]);
  alice.castAndResolve("Indomitable Creativity", { x: 2, targets: [one, two] });
  expect(alice.cards("battlefield").toSorted()).toEqual(["Craw Wurm", "Hill Giant"]);
});

testWithMana("Clarion Ultimatum finds as many of a name as were chosen", ({ alice }) => {
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Forest");
  const [one, two] = alice.setLibrary(["Forest", "Forest", "Forest"]);
  alice.castAndResolve("Clarion Ultimatum");
  alice.choose([one]);
  alice.choose([two]);
  expect(count(alice, "Forest")).toEqual(4);
});

testWithMana("Dichotomancy takes a namesake from the opponent's library", ({ alice, bob }) => {
  bob.put("battlefield", "Grizzly Bears", { tapped: true });
  const [bear] = bob.setLibrary(["Grizzly Bears"]);
  alice.castAndResolve("Dichotomancy", { targets: [bob] });
  alice.choose([bear]);
  expect(alice.cards("battlefield")).toEqual(["Grizzly Bears"]);
});

testWithMana("Palace Jailer holds a creature until an opponent is the monarch", ({ game, alice, bob }) => {
  const bear = bob.put("battlefield", "Grizzly Bears");
  const jailer = alice.castAndResolve("Palace Jailer");
  alice.choose(game.question?.options ?? []);
  jailer.destroy();
  expect(bear.zone).toEqual("exile");
  bob.effect("You become the monarch.");
  expect(bear.zone).toEqual("battlefield");
});

testWithMana("Palace Jailer exiles nothing if an opponent became the monarch in response", ({ game, alice, bob }) => {
  const bear = bob.put("battlefield", "Grizzly Bears");
  alice.castFromHand("Palace Jailer");
  game.resolve();
  alice.choose(game.question?.options ?? []);
  bob.effect("You become the monarch.");
  expect(bear.zone).toEqual("battlefield");
});

testWithMana("Curse of Bounty untaps the attacker's permanents too", ({ game, alice, bob }) => {
  game.startAt("declare attackers", bob);
  const ring = alice.put("battlefield", "Sol Ring", { tapped: true });
  alice.put("battlefield", "Curse of Bounty", { attachedTo: alice });
  const bear = bob.put("battlefield", "Grizzly Bears");
  bob.attack(bear);
  game.resolveAll();
  expect([ring.tapped, bear.tapped]).toEqual([false, false]);
});

testWithMana("The Eleventh Hour's copy has no subtype but Alien", ({ game, alice }) => {
  const saga = alice.put("battlefield", "The Eleventh Hour", { counters: { lore: 2 } });
  alice.put("battlefield", "Gingerbrute");
  saga.addCounters("lore", 1, { asEffect: true });
  game.resolveAll();
  expect(
    tokens(alice).map((one) => [one.name, one.is("Alien"), one.is("Food"), one.is("Golem"), one.is("artifact")]),
  ).toEqual([["Prisoner Zero", true, false, false, true]]);
});
