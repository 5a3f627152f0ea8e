import { expect, expectIllegal, test } from "../testing/kit.ts";

test("510.1c example: damage is divided among blockers in any way", ({ game, alice, bob }) => {
  const elf = alice.creature("4/4");
  const [big, small] = [bob.creature("2/3", "Indestructible"), bob.creature("1/1", "Indestructible")];
  for (const share of [0, 1, 2, 3, 4]) {
    alice.attack(elf);
    bob.block([big, elf], [small, elf]);
    game.advanceTo("combat damage");
    alice.choose([
      [big, share],
      [small, 4 - share],
    ]);
    expect([big.damage, small.damage]).toEqual([share, 4 - share]);
    game.advanceTo("precombat main", alice);
  }
});

test("702.15e example: two lifelinkers are two gains of life", ({ game, alice }) => {
  const cat = alice.creature("2/2", "Whenever you gain life, put a charge counter on this creature.");
  alice.attack(alice.creature("2/2", "Lifelink"), alice.creature("3/3", "Lifelink"));
  game.advanceTo("postcombat main");
  expect([alice.life, cat.counters("charge")]).toEqual([25, 2]);
});

test("702.19b example 1: trample counts the damage that another attacker assigns to the blocker", ({
  game,
  alice,
  bob,
}) => {
  const [small, trampler] = [alice.creature("1/1"), alice.creature("3/3", "Trample")];
  const guard = bob.creature("2/2", "This creature can block an additional creature each combat.");
  alice.attack(trampler, small);
  bob.block([guard, small], [guard, trampler]);
  game.advanceTo("combat damage");
  alice.choose([
    [guard, 1],
    [bob, 2],
  ]);
  bob.choose([[trampler, 2]]);
  expect([guard.zone, bob.life]).toEqual(["graveyard", 18]);
});

test("702.19b example 2: trample must assign lethal damage even where it will be prevented", ({ game, alice, bob }) => {
  const wurm = alice.creature("6/6", "Trample", { cost: "{G}" });
  const knight = bob.creature("2/2", "Protection from green");
  alice.attack(wurm);
  bob.block([knight, wurm]);
  game.advanceTo("combat damage");
  expectIllegal(
    () =>
      alice.choose([
        [knight, 1],
        [bob, 5],
      ]),
    "702.19b",
  );
  alice.choose([
    [knight, 2],
    [bob, 4],
  ]);
  expect([knight.zone, knight.damage, bob.life]).toEqual(["battlefield", 0, 16]);
});

test("702.164b example: toxic values add up", ({ game, alice, bob }) => {
  const rat = alice.creature("1/1", "Toxic 2");
  alice.effect("Target creature gains toxic 1 until end of turn.", rat);
  alice.attack(rat);
  game.advanceTo("postcombat main");
  expect(bob.counters("poison")).toBe(3);
});

test("Fiery Emancipation triples trample damage after it is assigned", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Fiery Emancipation");
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.attack(dreadmaw);
  bob.block([bears, dreadmaw]);
  expectIllegal(() => {
    game.advanceTo("end");
    alice.choose([
      [bears, 1],
      [bob, 5],
    ]);
  });
  game.advanceTo("end", alice);
  alice.choose([
    [bears, 2],
    [bob, 4],
  ]);
  game.resolveAll();
  expect(bob.life).toBe(8);
});

test("510.1, 510.1d, 802.5: attackers' damage is assigned first, then each defending player's in turn order", ({
  game,
  alice,
  bob,
  carol,
}) => {
  const wide = "~ can block any number of creatures.";
  const [hers, his, wall] = [carol.creature("2/9", wide), bob.creature("2/9", wide), bob.creature("0/9")];
  const [first, second, third, fourth] = [
    alice.creature("1/9"),
    alice.creature("0/9"),
    alice.creature("0/9"),
    alice.creature("0/9"),
  ];
  alice.attack([first, bob], [second, bob], [third, carol], [fourth, carol]);
  bob.block([his, first], [his, second], [wall, first]);
  carol.block([hers, third], [hers, fourth]);
  game.advanceTo("end of combat");
  alice.choose([[wall, 1]]);
  bob.choose([
    [first, 1],
    [second, 1],
  ]);
  carol.choose([[fourth, 2]]);
  expect([first, second, third, fourth].map(({ damage }) => damage)).toEqual([1, 1, 0, 2]);
});

test("510.1a: a creature with negative power assigns no damage", ({ alice, bob }) => {
  const elf = alice.creature("1/5", "Lifelink");
  alice.effect("Target creature gets -3/-0 until end of turn.", elf);
  alice.playCombat(elf);
  expect([alice.life, bob.life]).toEqual([20, 20]);
});

test("510.1e: an assignment that breaks the rules is made again", ({ game, alice, bob }) => {
  const [wurm, wall] = [alice.creature("4/4", "Trample"), bob.creature("0/2")];
  alice.playCombat(wurm, wall);
  expectIllegal(
    () =>
      alice.choose([
        [wall, 1],
        [bob, 3],
      ]),
    "510.1e",
  );
  alice.choose([
    [wall, 2],
    [bob, 2],
  ]);
  expect([bob.life, game.step]).toEqual([18, "end of combat"]);
});

test("510.2, 510.3, 510.3a: damage is dealt at once, and what it and the deaths trigger goes on the stack together", ({
  game,
  alice,
  bob,
}) => {
  const elf = alice.creature("2/2", "When ~ dies, you gain 1 life.");
  const watcher = alice.permanent("Enchantment", "Whenever a creature you control deals combat damage, draw a card.");
  const foe = bob.creature();
  alice.attack(elf);
  bob.block([foe, elf]);
  game.advanceTo("combat damage");
  alice.choose([watcher, elf]);
  expect([elf.zone, foe.zone, game.stack.length, game.priority]).toEqual(["graveyard", "graveyard", 2, alice]);
});

test("510.4: gaining or losing first strike between the two steps doesn't change how often a creature strikes", ({
  game,
  alice,
  bob,
}) => {
  const [quick, slow, both] = [
    alice.creature("1/1", "First strike"),
    alice.creature("2/2"),
    alice.creature("4/4", "Double strike"),
  ];
  alice.attack(quick, slow, both);
  game.advanceTo("first-strike damage");
  expect(bob.life).toBe(15);
  alice.effect("Target creature loses first strike until end of turn.", quick);
  alice.effect("Target creature gains first strike until end of turn.", slow);
  game.advanceTo("end of combat");
  expect(bob.life).toBe(9);
});
