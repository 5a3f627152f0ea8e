import { expect, test } from "../testing/kit.ts";

test("Killing Wave's sacrifices are seen together", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Zulaport Cutthroat");
  alice.put("battlefield", "Grizzly Bears");
  alice.cast(alice.put("hand", "Killing Wave"), { x: 21 });
  game.resolveAll();
  expect(bob.life).toBe(18);
});

test(
  "101.4 example: players choose in turn order, and then sacrifice together",
  ({ alice, bob, carol }) => {
    const pair = (owner: typeof alice) => [owner.creature("1/1"), owner.creature("1/1")] as const;
    const [[mine], [his], [hers]] = [pair(alice), pair(bob), pair(carol)];
    carol.effect("Each player sacrifices a creature of their choice.");
    alice.choose(mine);
    bob.choose(his);
    expect([mine.zone, his.zone]).toEqual(["battlefield", "battlefield"]);
    carol.choose(hers);
    expect([mine.zone, his.zone, hers.zone]).toEqual(["graveyard", "graveyard", "graveyard"]);
  },
  { players: 3 },
);

test("Show and Tell's cards enter together", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("hand", "Soul Warden");
  bob.put("hand", "Soul Warden");
  alice.castAndResolve("Show and Tell");
  alice.choose(true);
  bob.choose(true);
  expect([alice.life, bob.life]).toEqual([21, 21]);
});

test("Rishadan Cutpurse's victims sacrifice together", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  bob.put("battlefield", "Blood Artist");
  carol.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Rishadan Cutpurse");
  bob.choose(false);
  carol.choose(false);
  bob.choose(alice);
  bob.choose(alice);
  expect(bob.life).toBe(22);
});

for (const [first, power] of [
  ["Humility", 4],
  ["Opalescence", 1],
]) {
  test(`613.7m: with ${first} first, Humility is ${power} in power`, ({ game, alice }) => {
    game.supplyMana();
    const [humility] = ["Humility", "Opalescence"].map((name) => alice.put("graveyard", name));
    alice.castFromHand("Replenish");
    game.resolve();
    alice.choose([first]);
    expect(humility.power).toBe(power);
  });
}

test("613.7m: nothing is asked where the order can't matter", ({ game, alice }) => {
  game.supplyMana();
  for (const name of ["Glorious Anthem", "Humility"]) alice.put("graveyard", name);
  alice.castFromHand("Replenish");
  game.resolve();
  expect(game.question).toBe(undefined);
});

test("704.5k: world permanents that enter together all go", ({ game, alice }) => {
  game.supplyMana();
  for (const name of ["Dawn", "Dusk"]) alice.permanent("World Enchantment", "", { name, zone: "graveyard" });
  alice.castFromHand("Replenish");
  game.resolve();
  expect(alice.cards("battlefield")).toEqual([]);
});

for (const kept of ["Sage", "Fool"]) {
  test(`704.5z: of two Roles that enter together, their controller may keep the ${kept}`, ({ game, alice }) => {
    game.supplyMana();
    for (const name of ["Sage", "Fool"])
      alice.permanent("Enchantment — Aura Role", "Enchant creature", { name, zone: "graveyard" });
    alice.put("battlefield", "Grizzly Bears");
    alice.castFromHand("Replenish");
    game.resolve();
    alice.choose([kept === "Sage" ? "Fool" : "Sage", kept]);
    expect(alice.cards("battlefield")).toEqual(["Grizzly Bears", kept]);
  });
}

for (const zone of ["graveyard", "exile"]) {
  test(`400.6: Exquisite Archangel, dying as it saves its controller, goes to the ${zone}`, ({ game, alice }) => {
    game.supplyMana();
    alice.life = 5;
    const angel = alice.put("battlefield", "Exquisite Archangel");
    alice.cast(alice.put("hand", "Hurricane"), { x: 5 });
    game.resolve();
    alice.choose(zone);
    expect([angel.zone, alice.life]).toEqual([zone, 20]);
  });
}

test("101.4: what each player may put onto the battlefield enters together", ({ game, alice, bob }) => {
  game.supplyMana();
  const wardens = [alice, bob].map((player) => player.put("hand", "Soul Warden"));
  alice.cast(alice.put("hand", "Show and Tell"));
  game.resolveAll();
  alice.choose(true);
  expect(wardens[0].zone).toBe("hand");
  bob.choose(true);
  expect([alice.life, bob.life]).toEqual([21, 21]);
});

test("101.4: those who don't pay sacrifice together", ({ game, alice, bob, carol }) => {
  bob.put("battlefield", "Zulaport Cutthroat");
  carol.put("battlefield", "Blood Artist");
  alice.addMana("{U}{U}{U}");
  alice.cast(alice.put("hand", "Rishadan Cutpurse"));
  game.resolve();
  game.resolve();
  carol.choose(alice);
  carol.choose(alice);
  expect(game.stack.length).toBe(3);
});

test("615.8: 'the next time' covers all the damage dealt at that time", ({ game, alice, bob }) => {
  game.supplyMana();
  const parry = alice.spell("The next time damage would be dealt to target creature this turn, prevent that damage.");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.cast(parry, { targets: [giant] });
  const walls = [0, 1].map(() => bob.put("battlefield", "Llanowar Elves"));
  alice.attack(giant);
  bob.block(...walls.map((wall) => [wall, giant]));
  game.advanceTo("end of combat");
  alice.choose([
    [walls[0], 1],
    [walls[1], 2],
  ]);
  expect(giant.damage).toBe(0);
  alice.cast(alice.put("hand", "Shock"), { targets: [giant] });
  game.resolve();
  expect(giant.damage).toBe(2);
});
