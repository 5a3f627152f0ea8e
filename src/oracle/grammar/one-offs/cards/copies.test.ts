import { count, expect, size, tokens, tokensOf } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing(
  "Pia Nalaar, Chief Mechanic",
  "the Vehicle is as large as the energy paid",
  ({ game, alice, inPlay, settle }) => {
    inPlay();
    alice.energy = 3;
    game.advanceTo("end");
    settle(2, true);
    const [jet] = tokens(alice);
    alice.effect("Target artifact becomes an artifact creature until end of turn.", jet);
    expect([alice.energy, size(jet)]).toEqual([1, "2/2"]);
  },
);

playing(
  "Valentin, Dean of the Vein // Lisette, Dean of the Root",
  "exiling offers a Pest",
  ({ alice, bob, inPlay, settle }) => {
    inPlay();
    const elf = bob.creature();
    elf.destroy();
    settle(true);
    expect([elf.zone, count(alice, "Pest")]).toEqual(["exile", 1]);
  },
);

playing("Littjara Mirrorlake", "the copy has a counter", ({ alice, inPlay }) => {
  alice.activateAndResolve(inPlay(), { ability: 1, targets: [alice.put("battlefield", "Grizzly Bears")] });
  expect(tokensOf(alice)).toEqual(["3/3 G"]);
});

playing("Dance of Many", "it leaves with its token", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Grizzly Bears");
  const card = alice.castAndResolve(inHand());
  tokens(alice)[0].destroy();
  settle();
  expect(card.zone).toEqual("graveyard");
});

playing("Dance of Many", "its token leaves with it", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Grizzly Bears");
  alice.castAndResolve(inHand()).destroy();
  settle();
  expect(alice.cards("battlefield")).toEqual([]);
});

playing("Odric, Blood-Cursed", "each ability counts once", ({ alice, inHand, settle }) => {
  alice.creature("2/2", "Reach, vigilance");
  alice.creature("2/2", "Reach");
  alice.cast(inHand());
  settle();
  expect(count(alice, "Blood Token")).toEqual(2);
});

playing("Rayami, First of the Fallen", "it gains the exiled creature's keywords", ({ bob, inPlay }) => {
  const card = inPlay();
  const bird = bob.creature("2/2", "Flying");
  bird.destroy();
  expect([bird.counters("blood"), card.has("flying"), card.has("trample")]).toEqual([1, true, false]);
});

playing(
  "Teysa, Opulent Oligarch",
  "a player who has lost still counts",
  ({ table, game, alice, inPlay, settle }) => {
    const { carol } = table;
    inPlay();
    alice.effect("Each player loses 1 life.");
    carol.concede();
    game.advanceTo("end");
    settle();
    expect(count(alice, "Clue")).toEqual(2);
  },
  { players: 3 },
);

playing("Ludevic, Necro-Alchemist", "another player's loss offers a card", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  game.advanceTo("end");
  settle(true);
  expect(alice.cards("hand").length).toEqual(1);
});

playing("Arcane Artisan", "its tokens are exiled after it leaves", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  alice.setLibrary(["Grizzly Bears"]);
  alice.activateAndResolve(card, { targets: [alice] });
  card.destroy();
  settle();
  expect(count(alice, "Grizzly Bears")).toEqual(1);
  game.advanceTo("end");
  settle();
  expect(count(alice, "Grizzly Bears")).toEqual(0);
});

playing("Fractured Identity", "the token copies what the permanent was copying", ({ alice, bob, inHand, settle }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const clone = bob.mimic();
  clone.moveTo("battlefield", { asEffect: true });
  settle(true);
  alice.cast(inHand(), { targets: [clone] });
  settle();
  expect([count(alice, bears.name), bob.cards("battlefield")]).toEqual([2, []]);
});

playing("Nahiri, the Unforgiving", "the copy is hasty and is exiled", ({ game, alice, inPlay, settle }) => {
  alice.activateAndResolve(inPlay(), { ability: 2, targets: [alice.put("graveyard", "Grizzly Bears")] });
  expect(tokensOf(alice, "haste")).toEqual(["2/2 G haste"]);
  game.advanceTo("end");
  settle();
  expect(tokens(alice)).toEqual([]);
});

playing("Hulking Metamorph", "it keeps its own size", ({ alice, inHand, settle }) => {
  alice.creature("1/1", "Flying");
  const card = inHand();
  alice.cast(card, { using: "prototype" });
  settle(true);
  expect([size(card), card.has("flying")]).toEqual(["3/3", true]);
});

playing("Undercover Operative", "the shield is only for your own creature", ({ alice, bob, inHand, settle }) => {
  const [mine, theirs] = [alice.creature(), bob.creature()];
  const [first, second] = [inHand(), inHand()];
  alice.cast(first);
  settle(true, mine);
  alice.cast(second);
  settle(true, theirs);
  expect([first.counters("shield"), second.counters("shield"), size(second)]).toEqual([1, 0, "2/2"]);
});

playing("Soul Separator", "it makes a Spirit and a Zombie", ({ alice, inPlay }) => {
  alice.activateAndResolve(inPlay(), { targets: [alice.put("graveyard", "Hill Giant")] });
  expect(tokensOf(alice, "flying")).toEqual(["1/1 R flying", "3/3 B"]);
});

playing(
  "Benthic Anomaly",
  "the sizes are added",
  ({ table, alice, bob, inHand, settle }) => {
    const { carol } = table;
    const bears = bob.put("battlefield", "Grizzly Bears");
    carol.put("battlefield", "Hill Giant");
    alice.cast(inHand());
    settle(bears);
    expect(tokensOf(alice, "Eldrazi")).toEqual(["5/5 colorless Eldrazi"]);
  },
  { players: 3 },
);

playing("Calamity, Galloping Inferno", "the rider is copied twice", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  alice.put("battlefield", "Grizzly Bears");
  alice.activate(card);
  settle();
  alice.attack(card);
  settle();
  expect(count(alice, "Grizzly Bears")).toEqual(3);
  game.advanceTo("end");
  settle();
  expect(count(alice, "Grizzly Bears")).toEqual(1);
});

playing("Echoing Assault", "the copy attacks too", ({ game, alice, bob, inPlay }) => {
  inPlay();
  alice.attack(alice.put("battlefield", "Hill Giant"));
  game.advanceTo("end of combat");
  expect(bob.life).toEqual(16);
});

playing("Augmenter Pugilist // Echoing Equation", "the copies aren't legendary", ({ alice, inHand, settle }) => {
  const dog = alice.put("battlefield", "Isamaru, Hound of Konda");
  alice.creature();
  alice.cast(inHand(), { face: "Echoing Equation", targets: [dog] });
  settle();
  expect(count(alice, "Isamaru")).toEqual(2);
});

playing("Rendmaw, Creaking Nest", "only a card with two types makes Birds", ({ alice, bob, inPlay }) => {
  inPlay();
  alice.castAndResolve("Grizzly Bears");
  alice.castAndResolve("Ornithopter");
  expect([count(alice, "Bird"), count(bob, "Bird")]).toEqual([1, 1]);
});

playing("Mindlink Mech", "it copies its crew", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  alice.creature("1/1", "Lifelink");
  alice.activate(card);
  settle();
  expect([size(card), card.has("lifelink"), card.is("Vehicle")]).toEqual(["4/3", true, true]);
});

playing("Mirror March", "each flip won is a token", ({ game, alice, inPlay }) => {
  inPlay();
  game.fixFlips("win", "win", "lose");
  alice.castAndResolve("Grizzly Bears");
  expect(tokensOf(alice, "haste")).toEqual(["2/2 G haste", "2/2 G haste"]);
});

playing("The Master, Gallifrey's End", "the opponent may grant the copy", ({ alice, inPlay, settle }) => {
  inPlay();
  alice.put("battlefield", "Ornithopter").destroy();
  settle(true, 1);
  expect(count(alice, "Ornithopter")).toEqual(1);
});

playing("Wurmquake", "a poisoned opponent adds a Wurm", ({ alice, bob, inHand, settle }) => {
  bob.poison = 3;
  alice.cast(inHand());
  settle();
  expect(tokensOf(alice)).toEqual(["6/6 G", "6/6 G"]);
});

playing("Crafty Cutpurse", "it comes before the opponent's doubling", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Parallel Lives");
  alice.cast(inHand());
  settle();
  bob.effect("Create a Treasure token.");
  expect([count(alice, "Treasure"), count(bob, "Treasure"), tokens(alice)[0].owner]).toEqual([1, 0, alice]);
});

playing("Esix, Fractal Bloom", "only the first tokens are copies", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  bob.put("battlefield", "Grizzly Bears");
  alice.effect("Create two Treasure tokens.");
  settle(true);
  alice.effect("Create a Treasure token.");
  expect([count(alice, "Grizzly Bears"), count(alice, "Treasure")]).toEqual([2, 1]);
});

playing("Moonlit Meditation", "declining uses up the turn's chance", ({ alice, inPlay, settle }) => {
  inPlay({ attachedTo: alice.put("battlefield", "Grizzly Bears") });
  alice.effect("Create a Treasure token.");
  settle(false);
  alice.effect("Create a Treasure token.");
  expect(count(alice, "Treasure")).toEqual(2);
});
