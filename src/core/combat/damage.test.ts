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
