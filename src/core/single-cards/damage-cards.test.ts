import { count, expect, size } from "../testing/kit.ts";
import { testWithMana } from "../testing/real-cards.ts";

testWithMana("Polukranos escapes with twelve counters", ({ alice }) => {
  const hydra = alice.put("graveyard", "Polukranos, Unchained");
  for (let card = 0; card < 6; card++) alice.put("graveyard", "Forest");
  alice.castAndResolve(hydra);
  expect(size(hydra)).toEqual("12/12");
});

testWithMana("Bloatfly Swarm trades counters for rad counters", ({ alice, bob }) => {
  const swarm = alice.put("battlefield", "Bloatfly Swarm", { counters: { "+1/+1": 5 } });
  alice.castAndResolve("Lightning Bolt", { targets: [swarm] });
  expect([size(swarm), swarm.damage, bob.counters("rad")]).toEqual(["2/2", 0, 3]);
});

testWithMana("Haktos is open to exactly one mana value", ({ alice }) => {
  const haktos = alice.castAndResolve("Haktos the Unscarred");
  const open = ["Lightning Bolt", "Lightning Strike", "Char", "Lightning Blast", "Fireblast"].filter((name) =>
    alice.canCast(alice.put("hand", name), { targets: [haktos] }),
  );
  expect(open.length).toEqual(1);
});

testWithMana("The Bears of Littjara has each big creature deal damage", ({ game, alice, bob }) => {
  const saga = alice.put("battlefield", "The Bears of Littjara", { counters: { lore: 2 } });
  alice.put("battlefield", "Craw Wurm");
  alice.put("battlefield", "Grizzly Bears");
  const wall = bob.creature("0/9");
  saga.addCounters("lore", 1, { asEffect: true });
  alice.choose([wall]);
  game.resolveAll();
  expect(wall.damage).toEqual(6);
});

testWithMana("Nissa's Judgment supports before the damage", ({ alice, bob }) => {
  const [bear, elf, wall] = [
    alice.put("battlefield", "Grizzly Bears"),
    alice.put("battlefield", "Llanowar Elves"),
    bob.creature("0/9"),
  ];
  alice.put("battlefield", "Craw Wurm");
  alice.castAndResolve("Nissa's Judgment", { targets: [bear, elf, wall] });
  expect(wall.damage).toEqual(5);
});

testWithMana("Alpha Brawl hits back with every other creature", ({ alice, bob }) => {
  const [big, one, two] = [bob.creature("3/9"), bob.creature("2/2"), bob.creature("4/4")];
  alice.castAndResolve("Alpha Brawl", { targets: [big] });
  expect([big.damage, one.zone, two.damage]).toEqual([6, "graveyard", 3]);
});

testWithMana("Savage Punch boosts before the fight", ({ alice, bob }) => {
  const [wurm, wall] = [alice.put("battlefield", "Craw Wurm"), bob.creature("0/9")];
  alice.castAndResolve("Savage Punch", { targets: [wurm, wall] });
  expect(wall.damage).toEqual(8);
});

testWithMana("Blizzard Brawl boosts the creature that you control", ({ alice, bob }) => {
  for (let land = 0; land < 3; land++) alice.put("battlefield", "Snow-Covered Forest");
  const [bear, giant] = [alice.put("battlefield", "Grizzly Bears"), bob.put("battlefield", "Hill Giant")];
  alice.castAndResolve("Blizzard Brawl", { targets: [bear, giant] });
  expect([bear.zone, giant.zone]).toEqual(["battlefield", "graveyard"]);
});

testWithMana("Channel Harm deals what it prevents", ({ alice, bob }) => {
  const wurm = bob.put("battlefield", "Craw Wurm");
  alice.castAndResolve("Channel Harm", { targets: [wurm] });
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  alice.choose(true);
  expect([alice.life, wurm.damage]).toEqual([20, 3]);
});

testWithMana("Vengeful Archon returns up to X", ({ alice, bob }) => {
  alice.activateAndResolve(alice.put("battlefield", "Vengeful Archon"), { x: 2, targets: [bob] });
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect([alice.life, bob.life]).toEqual([19, 18]);
});

testWithMana("Avacyn, Guardian Angel remembers the color of each activation", ({ alice, bob }) => {
  const angel = alice.put("battlefield", "Avacyn, Guardian Angel");
  const bear = alice.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(angel, { ability: 0, targets: [bear] });
  alice.choose("R");
  alice.activateAndResolve(angel, { ability: 1, targets: [alice] });
  alice.choose("G");
  bob.castAndResolve("Lightning Bolt", { targets: [bear] });
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect([bear.zone, alice.life]).toEqual(["battlefield", 17]);
});

testWithMana("Prismatic Strands stops one color", ({ alice, bob }) => {
  alice.castAndResolve("Prismatic Strands");
  alice.choose("R");
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  bob.put("battlefield", "Grizzly Bears").dealDamage(alice, 2);
  expect(alice.life).toEqual(18);
});

testWithMana("Ria Ivor turns combat damage into Mites", ({ game, alice, bob }) => {
  const ria = alice.put("battlefield", "Ria Ivor, Bane of Bladehold");
  game.advanceTo("beginning of combat");
  game.resolveAll();
  alice.attack(ria);
  game.advanceTo("end of combat");
  expect([bob.life, count(alice, "Mite")]).toEqual([20, 3]);
});

testWithMana("Scorching Lava, kicked, exiles what dies", ({ alice, bob }) => {
  const bear = bob.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Scorching Lava", { kicked: true, targets: [bear] });
  expect(bear.zone).toEqual("exile");
});

testWithMana("Avacyn's Judgment divides X with madness", ({ alice, bob }) => {
  alice.put("hand", "Avacyn's Judgment");
  alice.effect("Discard a card.");
  alice.choose(true);
  alice.choose(5);
  alice.choose([bob]);
  expect(bob.life).toEqual(15);
});

testWithMana("Lukka divides the greatest power", ({ alice, bob }) => {
  const lukka = alice.put("battlefield", "Lukka, Bound to Ruin");
  alice.put("battlefield", "Craw Wurm");
  const wall = bob.creature("0/9");
  alice.activateAndResolve(lukka, { ability: 2, targets: [wall] });
  expect(wall.damage).toEqual(6);
});

testWithMana("Farrel's Mantle gives up combat damage", ({ game, alice, bob }) => {
  const [bear, wall] = [alice.put("battlefield", "Grizzly Bears"), alice.creature("0/9")];
  alice.put("battlefield", "Farrel's Mantle", { attachedTo: bear });
  alice.attack(bear);
  game.advanceTo("end of combat");
  alice.choose(true);
  expect([wall.damage, bob.life]).toEqual([4, 20]);
});

testWithMana("Laccolith Rig gives up combat damage", ({ game, alice, bob }) => {
  const [bear, wall, elf] = [
    alice.put("battlefield", "Grizzly Bears"),
    bob.creature("0/9"),
    bob.put("battlefield", "Llanowar Elves"),
  ];
  alice.put("battlefield", "Laccolith Rig", { attachedTo: bear });
  alice.attack(bear);
  bob.block([wall, bear]);
  alice.choose(elf);
  game.advanceTo("end of combat");
  alice.choose(true);
  expect([elf.zone, wall.damage]).toEqual(["graveyard", 0]);
});

testWithMana("Zaffai does everything for a spell of ten", ({ alice, bob }) => {
  alice.put("battlefield", "Zaffai, Thunder Conductor");
  alice.setLibrary([]);
  alice.castAndResolve("Blaze", { x: 9, targets: [bob] });
  expect([count(alice, "Elemental"), bob.life]).toEqual([1, 1]);
});

testWithMana("Vial Smasher may hit a planeswalker", ({ alice, bob }) => {
  alice.put("battlefield", "Vial Smasher the Fierce");
  const jace = bob.put("battlefield", "Jace Beleren");
  alice.castAndResolve("Grizzly Bears");
  alice.choose(jace);
  expect([jace.counters("loyalty"), bob.life]).toEqual([1, 20]);
});

testWithMana("Mishra's War Machine hurts a player with no cards", ({ game, alice }) => {
  const machine = alice.put("battlefield", "Mishra's War Machine");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([alice.life, machine.tapped]).toEqual([17, true]);
});

testWithMana(
  "Chandra, Roaring Flame gives emblems only to those damaged",
  ({ alice, bob, carol }) => {
    const chandra = alice.put("battlefield", "Chandra, Fire of Kaladesh", {
      transformed: true,
      counters: { loyalty: 8 },
    });
    carol.permanent("Enchantment", "Prevent all damage that would be dealt to you.");
    alice.activateAndResolve(chandra, { ability: 2 });
    expect([bob.emblems.length, carol.emblems.length]).toEqual([1, 0]);
  },
  { players: 3 },
);

testWithMana("Burning of Xinye has each of two players pick their lands", ({ alice, bob }) => {
  alice.put("battlefield", "Forest");
  const lands = ["Plains", "Island", "Swamp", "Mountain", "Forest"].map((name) => bob.put("battlefield", name));
  alice.castAndResolve("Burning of Xinye", { targets: [bob] });
  bob.choose(lands.slice(0, 4));
  expect([alice.cards("battlefield"), bob.cards("battlefield")]).toEqual([[], ["Forest"]]);
});

testWithMana(
  "Zoyowa damages an opponent with nothing to give up",
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Zoyowa Lava-Tongue");
    alice.put("battlefield", "Grizzly Bears").destroy();
    bob.put("hand", "Lightning Bolt");
    game.advanceTo("end");
    game.resolveAll();
    bob.choose(true);
    expect([bob.life, carol.life]).toEqual([20, 17]);
  },
  { players: 3 },
);

testWithMana("Nightshade Assassin counts the black cards revealed", ({ alice, bob }) => {
  const wurm = bob.put("battlefield", "Craw Wurm");
  const cards = [alice.put("hand", "Duress"), alice.put("hand", "Terror")];
  alice.castAndResolve("Nightshade Assassin");
  alice.choose(wurm);
  alice.choose(cards);
  expect(size(wurm)).toEqual("4/2");
});

testWithMana("Harnessed Lightning deals as much as is paid", ({ alice, bob }) => {
  const wurm = bob.put("battlefield", "Craw Wurm");
  alice.castAndResolve("Harnessed Lightning", { targets: [wurm] });
  alice.choose(2);
  expect([wurm.damage, alice.energy]).toEqual([2, 1]);
});

testWithMana("Zilortha measures lethal damage by power", ({ alice }) => {
  alice.put("battlefield", "Zilortha, Strength Incarnate");
  const [wall, wurm] = [alice.creature("0/9"), alice.put("battlefield", "Craw Wurm")];
  alice.effect("~ deals 5 damage to target creature.", wurm);
  expect([wurm.zone, wall.zone]).toEqual(["battlefield", "battlefield"]);
  alice.castAndResolve("Shock", { targets: [wall] });
  expect(wall.zone).toEqual("graveyard");
});

testWithMana("Everlasting Torment gives all damage wither", ({ alice, bob }) => {
  alice.put("battlefield", "Everlasting Torment");
  const wurm = bob.put("battlefield", "Craw Wurm");
  alice.castAndResolve("Lightning Bolt", { targets: [wurm] });
  expect(size(wurm)).toEqual("3/1");
});

testWithMana("Innocent Bystander adds up damage dealt at once", ({ game, alice, bob }) => {
  game.startAt("declare attackers");
  const [man, one] = [alice.put("battlefield", "Innocent Bystander"), bob.creature("1/9")];
  alice.playCombat(man, one, bob.creature("2/9"));
  alice.choose([one, one]);
  expect(count(alice, "Clue")).toEqual(1);
});

testWithMana("Inferno Trap needs two different creatures", ({ alice, bob }) => {
  const [trap, bear] = [alice.put("hand", "Inferno Trap"), bob.put("battlefield", "Grizzly Bears")];
  bear.dealDamage(alice, 1);
  bear.dealDamage(alice, 1);
  expect(alice.canCast(trap, { using: "alternative cost" })).toEqual(false);
  bob.put("battlefield", "Llanowar Elves").dealDamage(alice, 1);
  expect(alice.canCast(trap, { using: "alternative cost" })).toEqual(true);
});

testWithMana("Protean Hydra triggers for each counter removed", ({ game, alice }) => {
  const hydra = alice.put("battlefield", "Protean Hydra", { counters: { "+1/+1": 4 } });
  alice.castAndResolve("Lightning Bolt", { targets: [hydra] });
  game.advanceTo("end");
  game.resolveAll();
  expect(size(hydra)).toEqual("7/7");
});
