import { count, expect, size } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Confusion in the Ranks", "it triggers on itself", ({ alice, bob, arrive }) => {
  const theirs = bob.permanent("Enchantment", "");
  bob.creature();
  const card = arrive();
  expect([card.controller, theirs.controller]).toEqual([bob, alice]);
});

playing("Desecrator Hag", "the strongest card comes back", ({ alice, arrive }) => {
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Hill Giant");
  arrive();
  expect(alice.cards("hand")).toEqual(["Hill Giant"]);
});

playing("Dinrova Horror", "an empty hand loses the returned card", ({ bob, arrive }) => {
  const victim = bob.creature();
  arrive(victim);
  expect(victim.zone).toEqual("graveyard");
});

playing("Sundering Titan", "your own land must be chosen too", ({ alice, bob, arrive }) => {
  const lands = [alice.put("battlefield", "Swamp"), bob.put("battlefield", "Taiga")];
  arrive();
  expect(lands.map(({ zone }) => zone)).toEqual(["graveyard", "graveyard"]);
});

playing("Atraxa, Grand Unifier", "an artifact creature leaves room for a creature", ({ alice, arrive }) => {
  alice.setLibrary(["Ornithopter", "Grizzly Bears", "Shock"]);
  arrive("Ornithopter", "Grizzly Bears", []);
  expect([alice.cards("hand"), alice.library]).toEqual([["Ornithopter", "Grizzly Bears"], ["Shock"]]);
});

playing("Kaalia, Zenith Seeker", "one of each is taken", ({ alice, arrive }) => {
  alice.setLibrary(["Serra Angel", "Shock", "Shivan Dragon"]);
  arrive("Serra Angel", "Shivan Dragon");
  expect([alice.cards("hand"), alice.library]).toEqual([["Serra Angel", "Shivan Dragon"], ["Shock"]]);
});

playing("Transcendent Dragon", "you cast what it countered", ({ game, alice, bob, arrive }) => {
  game.startAt("precombat main", bob);
  const bear = bob.castFromHand("Grizzly Bears");
  arrive(true);
  expect([bear.zone, bear.controller]).toEqual(["battlefield", alice]);
});

playing("Keldon Firebombers", "three lands are kept", ({ alice, bob, arrive }) => {
  const lands = [1, 2, 3, 4].map(() => bob.put("battlefield", "Forest"));
  alice.put("battlefield", "Swamp");
  arrive(lands.slice(1));
  expect([count(bob, "Forest"), count(alice, "Swamp")]).toEqual([3, 1]);
});

playing("Breaching Dragonstorm", "a spell that costs too much goes to your hand", ({ alice, arrive }) => {
  alice.setLibrary(["Forest", "Draco"]);
  arrive();
  expect([alice.cards("hand"), alice.cards("exile")]).toEqual([["Draco"], ["Forest"]]);
});

playing("Wicked Guardian", "prevented damage still draws", ({ alice, arrive }) => {
  const shielded = alice.creature("1/1", "Protection from black");
  arrive(shielded);
  expect([shielded.zone, alice.cards("hand").length]).toEqual(["battlefield", 1]);
});

playing("Resolute Archangel", "life goes back to the start", ({ alice, arrive }) => {
  alice.life = 3;
  arrive();
  expect(alice.life).toEqual(20);
});

playing(
  "Luminate Primordial",
  "each gains for their own creature",
  ({ table, bob, arrive }) => {
    arrive([bob.creature("3/3"), table.carol.creature("5/5")]);
    expect([bob.life, table.carol.life]).toEqual([23, 25]);
  },
  { players: 3 },
);

playing(
  "Havoc Eater",
  "the powers are added up",
  ({ table, bob, arrive }) => {
    const card = arrive([bob.creature("3/3"), table.carol.creature("5/5")]);
    expect(card.counters("+1/+1")).toEqual(8);
  },
  { players: 3 },
);

playing("Bringer of the Last Gift", "the sacrificed stay dead", ({ bob, arrive }) => {
  const [living, dead] = [bob.creature(), bob.put("graveyard", "Grizzly Bears")];
  arrive();
  expect([living.zone, dead.zone, dead.controller]).toEqual(["graveyard", "battlefield", bob]);
});

playing("Goblin Assassin", "only tails sacrifices", ({ game, bob, arrive }) => {
  const victim = bob.creature();
  game.fixFlips("win", "lose");
  const card = arrive();
  expect([card.zone, victim.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Seht's Tiger", "you can't be targeted by that color", ({ alice, bob, arrive }) => {
  arrive(3);
  expect(bob.canCast(bob.put("hand", "Shock"), { targets: [alice] })).toEqual(false);
});

playing("Eldrazi Mimic", "it takes the newcomer's size", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  alice.castFromHand("Ornithopter");
  settle(true);
  expect(size(card)).toEqual("0/2");
});

playing(
  "Highcliff Felidar",
  "each opponent loses their strongest",
  ({ table, bob, arrive }) => {
    const all = [bob.creature("3/3"), bob.creature("1/1"), table.carol.creature("1/1", "Hexproof")];
    arrive();
    expect(all.map(({ zone }) => zone)).toEqual(["graveyard", "battlefield", "graveyard"]);
  },
  { players: 3 },
);

playing(
  "Chaos Defiler",
  "one that can be destroyed is",
  ({ table, bob, arrive }) => {
    const all = [bob.creature("2/2", "Indestructible"), table.carol.creature()];
    arrive();
    expect(all.map(({ zone }) => zone)).toEqual(["battlefield", "graveyard"]);
  },
  { players: 3 },
);

playing("Knight of the Mists", "it may have to destroy itself", ({ arrive }) => {
  const card = arrive(false);
  expect(card.zone).toEqual("graveyard");
});

playing("Embermouth Sentinel", "without a Dragon the land goes on top", ({ alice, arrive }) => {
  alice.setLibrary(["Shock", "Shock", "Forest"]);
  arrive(true, "Forest");
  expect(alice.library[0]).toEqual("Forest");
});

playing("Guidelight Pathmaker", "a cheap artifact enters", ({ alice, arrive }) => {
  const [ring] = alice.setLibrary(["Sol Ring"]);
  arrive(true, "Sol Ring");
  expect(ring?.zone).toEqual("battlefield");
});

playing("Armored Kincaller", "another Dinosaur is enough", ({ alice, arrive }) => {
  alice.creature("1/1 Dinosaur");
  arrive();
  expect(alice.life).toEqual(23);
});

playing("Mysterio, Master of Illusion", "the tokens leave with him", ({ alice, settle, arrive }) => {
  const card = arrive();
  expect(count(alice, "Illusion Villain")).toEqual(1);
  card.destroy();
  settle();
  expect(alice.cards("battlefield")).toEqual([]);
});

playing("Stangg", "he follows his twin", ({ alice, settle, arrive }) => {
  const card = arrive();
  alice.card("Stangg Twin").destroy();
  settle();
  expect(card.zone).toEqual("graveyard");
});

playing("Charmed Griffin", "only the others are asked", ({ alice, bob, arrive }) => {
  alice.put("hand", "Sol Ring");
  bob.put("hand", "Sol Ring");
  arrive(true);
  expect([count(alice, "Sol Ring"), count(bob, "Sol Ring")]).toEqual([0, 1]);
});

playing("Doomsday Excruciator", "six cards are left at most", ({ alice, bob, arrive }) => {
  bob.setLibrary(["Shock", ...Array(6).fill("Forest")]);
  alice.setLibrary(["Swamp"]);
  arrive();
  expect([bob.library, alice.library]).toEqual([Array(6).fill("Forest"), ["Swamp"]]);
});

playing("Lumbering Battlement", "the creatures come back", ({ alice, arrive }) => {
  const elf = alice.creature();
  const card = arrive([elf]);
  expect(size(card)).toEqual("6/7");
  card.destroy();
  expect(elf.zone).toEqual("battlefield");
});

playing("Miasma Demon", "one discard allows one target", ({ game, alice, bob, settle, arrive }) => {
  const shock = alice.put("hand", "Shock");
  const [first, second] = [bob.creature(), bob.creature()];
  arrive([shock]);
  expect(game.isLegal(() => alice.choose([first, second]))).toEqual(false);
  settle(first);
  expect(first.zone).toEqual("graveyard");
});

playing("Loamcrafter Faun", "a land buys back a permanent", ({ alice, arrive }) => {
  const [land, bear] = [alice.put("hand", "Forest"), alice.put("graveyard", "Grizzly Bears")];
  arrive([land], bear);
  expect(bear.zone).toEqual("hand");
});

playing("Specter of Mortality", "two cards give -2/-2", ({ alice, bob, arrive }) => {
  const giant = bob.creature("3/3");
  arrive([alice.put("graveyard", "Grizzly Bears"), alice.put("graveyard", "Hill Giant")]);
  expect(size(giant)).toEqual("1/1");
});

playing("Mausoleum Turnkey", "an opponent picks the card", ({ alice, bob, settle, arrive }) => {
  const bear = alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Hill Giant");
  arrive();
  bob.choose(bear);
  settle();
  expect(bear.zone).toEqual("hand");
});

playing("Lost in the Maze", "your own get no stun counter", ({ alice, bob, inHand, settle }) => {
  const both = [alice.creature(), bob.creature()];
  alice.cast(inHand(), { x: 2 });
  settle();
  expect(both.map((one) => [one.tapped, one.counters("stun")])).toEqual([
    [true, 0],
    [true, 1],
  ]);
});

playing("Life of the Party", "the copy has to attack", ({ game, alice, bob, arrive }) => {
  arrive();
  game.advanceTo("end", bob);
  expect(alice.life < 20).toEqual(true);
});

playing("Volcano Hellion", "you take the same damage", ({ alice, bob, arrive }) => {
  const victim = bob.creature("4/4");
  arrive(victim, 4);
  expect([victim.zone, alice.life]).toEqual(["graveyard", 16]);
});

playing("Stadium Vendors", "the chosen player picks the color", ({ bob, arrive }) => {
  arrive(bob);
  bob.choose("G");
  expect(bob.manaPool).toEqual("{G}{G}");
});

playing(
  "Wall of Mourning",
  "one card for each opponent",
  ({ table, alice, arrive }) => {
    table.carol.life = 20;
    arrive();
    expect(alice.cards("exile").length).toEqual(2);
  },
  { players: 3 },
);
