import { count, expect, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Cinder Cloud", "hurts the controller of a white creature", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Serra Angel")] });
  settle();
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Hill Giant")] });
  settle();
  expect(bob.life).toEqual(16);
});

playing("Kaervek's Purge", "hurts the dead creature's controller", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { x: 4, targets: [bob.put("battlefield", "Hill Giant")] });
  settle();
  expect(bob.life).toEqual(17);
});

playing("Unleash the Inferno", "destroys an artifact within the excess", ({ alice, bob, inHand, settle }) => {
  const ring = bob.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Glorious Anthem");
  alice.cast(inHand(), { targets: [bob.creature("5/5")] });
  settle();
  expect(ring.zone).toEqual("graveyard");
});

playing("Whipkeeper", "deals the damage already dealt", ({ alice, bob, inPlay, settle }) => {
  const wall = bob.creature("0/9");
  alice.creature().dealDamage(wall, 3);
  alice.activate(inPlay(), { targets: [wall] });
  settle();
  expect(wall.damage).toEqual(6);
});

playing("Banshee", "splits X between the target and you", ({ alice, bob, inPlay, settle }) => {
  alice.activate(inPlay(), { x: 5, targets: [bob] });
  settle();
  expect([bob.life, alice.life]).toEqual([18, 17]);
});

playing("Eternal Flame", "costs you half, rounded up", ({ alice, bob, inHand, settle }) => {
  alice.put("battlefield", "Mountain");
  alice.put("battlefield", "Mountain");
  alice.put("battlefield", "Mountain");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([bob.life, alice.life]).toEqual([17, 18]);
});

playing("Frantic Firebolt", "counts spells in your graveyard", ({ alice, bob, inHand, settle }) => {
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Bonecrusher Giant");
  alice.put("graveyard", "Forest");
  const wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [wall] });
  settle();
  expect(wall.damage).toEqual(4);
});

playing("Triumphant Chomp", "deals at least 2", ({ alice, bob, inHand, settle }) => {
  const wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [wall] });
  settle();
  alice.creature("5/5 Dinosaur");
  alice.cast(inHand(), { targets: [wall] });
  settle();
  expect(wall.damage).toEqual(7);
});

playing("Acorn Catapult", "gives the victim a Squirrel", ({ alice, bob, inPlay, settle }) => {
  alice.activate(inPlay(), { targets: [bob.creature("1/1")] });
  settle();
  expect(tokens(bob).length).toEqual(1);
});

playing("Rhystic Lightning", "deals 2 if the victim pays", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob] });
  settle(true);
  expect(bob.life).toEqual(18);
});

playing("Lithomantic Barrage", "deals 5 to a blue creature", ({ alice, bob, inHand, settle }) => {
  const air = bob.put("battlefield", "Air Elemental");
  alice.cast(inHand(), { targets: [air] });
  settle();
  expect(air.zone).toEqual("graveyard");
});

playing("Needle Drop", "needs a target that was dealt damage", ({ alice, bob, inHand, settle }) => {
  expect(alice.canCast(inHand(), { targets: [bob] })).toEqual(false);
  alice.creature().dealDamage(bob, 1);
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(bob.life).toEqual(18);
});

playing("Winter Blast", "damages only the fliers", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature(),
    bird = bob.creature("2/2", "Flying");
  alice.cast(inHand(), { x: 2, targets: [elf, bird] });
  settle();
  expect([elf.tapped, elf.damage, bird.zone]).toEqual([true, 0, "graveyard"]);
});

playing("Builder's Bane", "hurts each player for their own artifacts", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { x: 2, targets: [bob.put("battlefield", "Sol Ring"), bob.put("battlefield", "Bonesplitter")] });
  settle();
  expect([alice.life, bob.life]).toEqual([20, 18]);
});

playing(
  "Olórin's Searing Light",
  "deals the exiled creature's power with spell mastery",
  ({ alice, bob, inHand, settle }) => {
    alice.put("graveyard", "Shock");
    alice.put("graveyard", "Shock");
    bob.creature();
    const big = bob.creature("5/5");
    alice.cast(inHand());
    settle();
    expect([big.zone, bob.life]).toEqual(["exile", 15]);
  },
);

playing("Spiteful Repossession", "makes a Treasure for each damage", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Forest");
  bob.put("battlefield", "Forest");
  alice.cast(inHand());
  settle();
  expect([bob.life, count(alice, "Treasure")]).toEqual([18, 2]);
});

playing("Leeches", "trades poison for damage", ({ alice, bob, inHand, settle }) => {
  bob.poison = 3;
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([bob.poison, bob.life]).toEqual([0, 17]);
});

playing("Snort", "burns an opponent who took the new hand", ({ alice, bob, inHand, settle }) => {
  bob.put("hand", "Shock");
  alice.put("hand", "Shock");
  alice.cast(inHand());
  settle(false, true);
  expect([bob.cards("hand").length, bob.life]).toEqual([5, 15]);
});

playing("Fire and Brimstone", "needs a player who attacked", ({ game, alice, bob, inHand, settle }) => {
  game.startAt("declare attackers", bob);
  bob.attack(bob.creature());
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([alice.life, bob.life]).toEqual([16, 16]);
});

playing("Wicked Akuba", "needs a player that it has damaged", ({ alice, bob, inPlay, settle }) => {
  const akuba = inPlay();
  expect(alice.canActivate(akuba, { targets: [bob] })).toEqual(false);
  akuba.dealDamage(bob, 2);
  alice.activate(akuba, { targets: [bob] });
  settle();
  expect(bob.life).toEqual(17);
});

playing("Delirium", "has the creature hit its own controller", ({ game, alice, bob, inHand, settle }) => {
  game.startAt("upkeep", bob);
  alice.cast(inHand(), { targets: [bob.creature("4/4")] });
  settle();
  expect(bob.life).toEqual(16);
});

playing("Time to Feed", "gains 3 when the prey dies", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob.creature(), alice.creature("4/4")] });
  settle();
  expect(alice.life).toEqual(23);
});

playing("Devouring Tendrils", "gains 2 when the victim dies", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [alice.creature("4/4"), bob.creature()] });
  settle();
  expect(alice.life).toEqual(22);
});

playing("Duel for Dominance", "gives a counter first with coven", ({ alice, bob, inHand, settle }) => {
  alice.creature("1/1");
  alice.creature("2/2");
  const wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [alice.creature("3/3"), wall] });
  settle();
  expect(wall.damage).toEqual(4);
});

playing("Waltz of Rage", "exiles a card for each of your creatures that dies", ({ alice, bob, inHand, settle }) => {
  alice.creature();
  bob.creature();
  alice.cast(inHand(), { targets: [alice.creature("4/4")] });
  settle();
  expect([alice.cards("exile"), bob.cards("battlefield")]).toEqual([["Wastes"], []]);
});
