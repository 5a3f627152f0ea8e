import { expect, size } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Regna's Sanction", "a foe keeps one creature untapped", ({ alice, bob, inHand, settle }) => {
  const [mine, spared, other] = [alice.creature(), bob.creature(), bob.creature()];
  alice.cast(inHand());
  settle([alice], spared);
  expect([mine.counters("+1/+1"), spared.tapped, other.tapped]).toEqual([1, false, true]);
});

playing("Wicked Slumber", "both counters may go on one creature", ({ alice, bob, inHand, settle }) => {
  const [first, second] = [bob.creature(), bob.creature()];
  alice.cast(inHand(), { targets: [first, second] });
  settle(first, first);
  expect([first.counters("stun"), second.tapped]).toEqual([2, true]);
});

playing(
  "Arlinn, the Pack's Hope // Arlinn, the Moon's Fury",
  "creatures have flash and a counter",
  ({ game, alice, inPlay }) => {
    alice.activateAndResolve(inPlay(), { ability: 0 });
    game.advanceTo("end");
    expect(alice.castAndResolve("Grizzly Bears").counters("+1/+1")).toEqual(1);
  },
);

playing("Dark Intimations", "Bolas enters with one more", ({ alice }) => {
  const card = alice.put("graveyard", "Dark Intimations");
  const bolas = alice.castAndResolve("Nicol Bolas, Dragon-God");
  expect([card.zone, bolas.counters("loyalty")]).toEqual(["exile", 5]);
});

playing("Woodcaller Automaton", "the land takes its size", ({ alice, inHand, settle }) => {
  const land = alice.put("battlefield", "Forest");
  alice.cast(inHand(), { using: "prototype" });
  settle();
  expect([size(land), land.is("Forest")]).toEqual(["3/3", true]);
});

playing("Strength of the Tajuru", "each kick adds a target", ({ alice, inHand, settle }) => {
  const elves = [alice.creature(), alice.creature()];
  alice.cast(inHand(), { x: 2, kicked: 1, targets: elves });
  settle();
  expect(elves.map(size)).toEqual(["4/4", "4/4"]);
});

playing("Elspeth Resplendent", "the creature gets both counters", ({ alice, inPlay, settle }) => {
  const elf = alice.creature();
  alice.activate(inPlay(), { ability: 0, targets: [elf] });
  settle(0);
  expect([size(elf), elf.has("flying")]).toEqual(["3/3", true]);
});

playing("Aurelia, Exemplar of Justice", "a red creature gets trample only", ({ game, alice, inPlay, settle }) => {
  inPlay();
  const giant = alice.put("battlefield", "Hill Giant");
  game.advanceTo("beginning of combat");
  settle(giant);
  expect([giant.power, giant.has("trample"), giant.has("vigilance")]).toEqual([5, true, false]);
});

playing("Favor of the Mighty", "only the dearest creature is protected", ({ alice, bob, inPlay }) => {
  inPlay();
  const [bears, giant, bolt] = [
    bob.put("battlefield", "Grizzly Bears"),
    bob.put("battlefield", "Hill Giant"),
    alice.put("hand", "Lightning Bolt"),
  ];
  expect([alice.canCast(bolt, { targets: [bears] }), alice.canCast(bolt, { targets: [giant] })]).toEqual([true, false]);
});

playing("Linvala, Shield of Sea Gate", "one ability is chosen", ({ alice, inPlay, settle }) => {
  const elf = alice.creature();
  alice.activate(inPlay());
  settle(1);
  expect([elf.has("hexproof"), elf.has("indestructible")]).toEqual([false, true]);
});

playing("Reyhan, Last of the Abzan", "its own counters are passed on", ({ alice, inHand, settle }) => {
  const elf = alice.creature();
  alice.castAndResolve(inHand()).destroy();
  settle(true);
  expect(elf.counters("+1/+1")).toEqual(3);
});

playing("Precipitous Drop", "a completed dungeon makes it -5/-5", ({ alice, bob, inPlay }) => {
  const elf = bob.creature("6/6");
  inPlay({ attachedTo: elf });
  expect(size(elf)).toEqual("4/4");
  alice.hasCompletedDungeon = true;
  expect(size(elf)).toEqual("1/1");
});

playing("Dawnglow Infusion", "both colors gain twice X", ({ alice, inHand }) => {
  alice.castAndResolve(inHand(), { x: 2, mana: "{G}{W}{W}" });
  expect(alice.life).toEqual(24);
});

playing(
  "Tovolar, Dire Overlord // Tovolar, the Midnight Scourge",
  "three Wolves bring the night",
  ({ game, alice, bob, inPlay, settle }) => {
    const card = inPlay();
    alice.creature("2/2 Wolf");
    alice.creature("2/2 Wolf");
    game.startAt("end", bob);
    bob.effect("Draw a card.");
    game.advanceTo("upkeep", alice);
    settle();
    expect([game.dayNight, card.transformed]).toEqual(["night", true]);
  },
);

playing("Change of Plans", "the creature connives and phases out", ({ alice, inHand, settle }) => {
  const elf = alice.creature();
  alice.setLibrary(["Grizzly Bears"]);
  alice.cast(inHand(), { x: 1, targets: [elf] });
  settle([elf]);
  expect([elf.counters("+1/+1"), elf.phasedOut]).toEqual([1, true]);
});

playing("Dragon's Disciple", "controlling a Dragon is enough", ({ alice, inHand }) => {
  alice.creature("2/2 Dragon");
  expect(alice.castAndResolve(inHand()).counters("+1/+1")).toEqual(1);
});

playing("Crowd-Control Warden", "turning it up counts the others", ({ alice, inPlay }) => {
  alice.creature();
  alice.creature();
  const card = inPlay({ faceDown: true });
  alice.turnFaceUp(card);
  expect(card.counters("+1/+1")).toEqual(2);
});

playing("Sheriff of Safe Passage", "it counts itself and the others", ({ alice, inHand }) => {
  alice.creature();
  expect(alice.castAndResolve(inHand()).counters("+1/+1")).toEqual(2);
});

playing("The Wise Mothman", "it triggers once for all players", ({ alice, bob, inPlay, settle }) => {
  const card = inPlay();
  const elf = alice.creature();
  alice.setLibrary(["Grizzly Bears"]);
  bob.setLibrary(["Grizzly Bears"]);
  alice.effect("Each player mills a card.");
  settle([card, elf]);
  expect([card.counters("+1/+1"), elf.counters("+1/+1")]).toEqual([1, 1]);
});

playing("Spectral Adversary", "paying twice phases out two", ({ alice, bob, inHand, settle }) => {
  const elves = [bob.creature(), bob.creature()];
  const card = inHand();
  alice.cast(card);
  settle(2, true, elves);
  expect([card.counters("+1/+1"), elves.map((elf) => elf.phasedOut)]).toEqual([2, [true, true]]);
});

playing("Numa, Joraga Chieftain", "X counters are distributed", ({ game, inPlay, settle }) => {
  const card = inPlay();
  game.advanceTo("beginning of combat");
  settle(2, true, [card]);
  expect(card.counters("+1/+1")).toEqual(2);
});

playing("Nyssa of Traken", "it draws whatever is tapped", ({ alice, bob, inPlay, settle }) => {
  const card = inPlay();
  const relics = [alice.permanent("Artifact"), alice.permanent("Artifact")];
  const elf = bob.creature();
  alice.attack(card);
  settle(relics, [elf]);
  expect([elf.tapped, alice.cards("hand").length]).toEqual([true, 2]);
});

playing("Opal Titan", "it is protected from the spell's color", ({ game, bob, inPlay }) => {
  const card = inPlay();
  game.startAt("precombat main", bob);
  bob.castAndResolve("Hill Giant");
  expect([
    size(card),
    card.is("enchantment"),
    bob.canCast(bob.put("hand", "Lightning Bolt"), { targets: [card] }),
  ]).toEqual(["4/4", false, false]);
});

playing("Shape Stealer", "it takes its blocker's size", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const wall = bob.creature("1/5");
  alice.playCombat(card, wall);
  expect(size(card)).toEqual("1/5");
});

playing("Skinshifter", "once each turn", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.activateAndResolve(card, { modes: [2] });
  expect([size(card), card.is("Human"), alice.canActivate(card)]).toEqual(["0/8", false, false]);
});

playing("Swallow Whole", "the tapped creature gets the counter", ({ alice, bob, inHand, settle }) => {
  const [mine, theirs] = [alice.creature(), bob.creature("2/2", "", { tapped: true })];
  alice.cast(inHand(), { targets: [theirs] });
  settle();
  expect([mine.counters("+1/+1"), theirs.zone]).toEqual([1, "exile"]);
});

playing("Master's Guide-Mural // Master's Manufactory", "an artifact must have entered", ({ alice, inPlay }) => {
  const card = inPlay({ transformed: true });
  expect(alice.canActivate(card)).toEqual(false);
  alice.castAndResolve("Ornithopter");
  expect(alice.canActivate(card)).toEqual(true);
});
