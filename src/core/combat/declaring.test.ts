import { count, expect, expectIllegal, test } from "../testing/kit.ts";

const WALKER = ["Planeswalker", "", { loyalty: 5 }] as const;
const ALTAR = "Sacrifice a Goblin: Add {C}{C}.";

test("506.1, 508.8: with no attackers there is no declare blockers or combat damage step", ({ game, alice }) => {
  alice.attack();
  expectIllegal(() => game.advanceTo("declare blockers"), "508.8");
  game.advanceTo("end of combat");
  expect(game.turn).toBe(1);
});

test("506.2, 506.3, 508.1, 508.1a: the active player's untapped, ready creatures attack an opponent or their planeswalker", ({
  alice,
  bob,
}) => {
  const [elf, foe] = [alice.creature(), bob.creature()];
  expectIllegal(() => bob.attack(foe), "506.2");
  expectIllegal(() => alice.attack(alice.permanent("Artifact", "")), "506.3");
  expectIllegal(() => alice.attack([elf, foe]), "506.3");
  expectIllegal(() => alice.attack([elf, alice.permanent(...WALKER)]), "508.1b");
  expectIllegal(() => alice.attack(elf, alice.creature("1/1", "", { tapped: true })), "508.1a");
  expectIllegal(() => alice.attack(elf, alice.creature("1/1", "", { summoningSick: true })), "508.1a");
  expect(elf.tapped, "An illegal attack is undone").toBe(false);
});

test(
  "506.2a, 508.1b, 802.1, 802.2, 802.3, 806.1, 806.2b, 800.1, 903.2: each attacker picks any opponent or planeswalker",
  ({ game, alice, bob, carol }) => {
    const [first, second, walker] = [alice.creature(), alice.creature("3/3"), carol.permanent(...WALKER)];
    alice.attack(first, second);
    expect(game.question?.options).toEqual([bob, carol, walker]);
    alice.choose(bob);
    alice.choose(walker);
    game.advanceTo("end of combat");
    expect([bob.life, carol.life, walker.counters("loyalty")]).toEqual([38, 40, 2]);
  },
  { format: "commander", players: 3 },
);

test("802.3a: a limit for one player binds only those attacking that player, and other restrictions see the whole attack", ({
  alice,
  bob,
  carol,
}) => {
  bob.permanent("Artifact", "No more than one creature can attack you each combat.");
  const [shy, other] = [alice.creature("2/2", "~ can't attack alone."), alice.creature()];
  expectIllegal(() => alice.attack([shy, bob], [other, bob]), "508.1c");
  alice.attack([shy, bob], [other, carol]);
});

test("802.4, 802.4a, 802.4b: each defending player blocks only their own attackers, and is judged alone", ({
  game,
  alice,
  bob,
  carol,
}) => {
  const [first, second] = [alice.creature(), alice.creature()];
  const [his, hers] = [bob.creature("0/5"), carol.creature("0/5", "~ can't block alone.")];
  alice.attack([first, bob], [second, carol]);
  expectIllegal(() => bob.block([his, second]), "509.1a");
  bob.block([his, first]);
  expectIllegal(() => carol.block([hers, second]), "509.1b");
  carol.block();
  game.advanceTo("end of combat");
  expect([bob.life, carol.life]).toEqual([20, 18]);
});

test("508.1d example: with room for one attacker, it is the one that must attack", ({ alice, bob }) => {
  bob.put("battlefield", "Silent Arbiter");
  const [eager, other] = [alice.creature("2/2", "~ attacks each combat if able."), alice.creature()];
  expectIllegal(() => alice.attack(other), "508.1d");
  expectIllegal(() => alice.attack(eager, other), "508.1c");
  expectIllegal(() => alice.attack(), "508.1d");
  alice.attack(eager);
});

test("508.1f, 508.1m, 508.2, 508.2b: abilities that trigger on tapping and on attacking go on the stack together", ({
  game,
  alice,
}) => {
  const elf = alice.creature("2/2", "Whenever ~ attacks, draw a card.");
  const watcher = alice.permanent("Enchantment", "Whenever a creature becomes tapped, you gain 1 life.");
  alice.attack(elf);
  alice.choose([watcher, elf]);
  expect([game.stack.map(({ source }) => source), game.priority]).toEqual([[watcher, elf], alice]);
});

test("508.1g: an optional cost to attack is offered", ({ game, alice }) => {
  const crasher = alice.put("battlefield", "Gust Walker");
  alice.attack(crasher);
  alice.choose(true);
  game.resolveAll();
  expect(crasher.has("flying")).toBe(true);
});

test("508.1i, 508.1j: mana abilities pay for an attack, which must be paid for in full", ({ alice, bob }) => {
  bob.put("battlefield", "Propaganda");
  const [first, second] = [alice.creature(), alice.creature()];
  for (const _ of [1, 2, 3]) alice.put("battlefield", "Wastes");
  expectIllegal(() => alice.attack(first, second), "601.2h");
  alice.put("battlefield", "Wastes");
  alice.attack(first, second);
});

test("508.1h, 508.1k: the cost is locked in, and a creature that is sacrificed to pay it never attacks", ({
  game,
  alice,
  bob,
}) => {
  alice.permanent("Artifact", ALTAR);
  alice.permanent("Enchantment", "Whenever a creature attacks, you gain 1 life.");
  bob.permanent(
    "Enchantment",
    "Creatures can't attack you unless their controller pays {X} for each of those creatures, where X is the number of Goblins on the battlefield.",
  );
  const [goblin, elf] = [alice.creature("1/1 Goblin"), alice.creature()];
  alice.attack(goblin, elf);

  game.resolveAll();
  expect([goblin.zone, elf.attacking, alice.manaPool, alice.life]).toEqual(["graveyard", true, "", 21]);
});

test("508.3, 508.3a, 508.3c, 508.3d: attack triggers count each creature or the whole attack, and not one that enters attacking", ({
  game,
  alice,
}) => {
  const each = alice.permanent("Enchantment", "Whenever a creature you control attacks, you gain 1 life.");
  const once = alice.permanent(
    "Enchantment",
    "Whenever you attack, create a 1/1 white Soldier creature token that's tapped and attacking.",
  );
  const withElf = alice.permanent("Enchantment", "Whenever you attack with one or more Elves, draw a card.");
  alice.attack(alice.creature(), alice.creature());
  alice.choose([once, withElf, each]);
  game.resolveAll();
  expect([alice.life, count(alice, "Soldier"), alice.cards("hand").length]).toEqual([22, 1, 1]);
});

test("508.3b: a player is attacked once, however many creatures attack", ({ game, alice, bob }) => {
  alice.permanent("Enchantment — Aura", "Enchant player\nWhenever enchanted player is attacked, you gain 1 life.", {
    attachedTo: bob,
  });
  alice.attack(alice.creature(), alice.creature());
  expect(game.stack.length).toBe(1);
});

test("508.3e: attacking a planeswalker isn't attacking its controller", ({ game, alice, bob, carol }) => {
  alice.permanent("Enchantment", "Whenever you attack a player, you gain 1 life.");
  alice.attack([alice.creature(), bob], [alice.creature(), bob], [alice.creature(), carol.permanent(...WALKER)]);
  expect(game.stack.length).toBe(1);
});

test("508.3f, 509.3g: isn't blocked triggers once blockers are declared, and not when a blocker leaves", ({
  game,
  alice,
  bob,
}) => {
  const text = "Whenever ~ attacks and isn't blocked, you gain 1 life.";
  const [free, stopped, wall] = [alice.creature("1/1", text), alice.creature("1/1", text), bob.creature()];
  alice.attack(free, stopped);
  expect(game.stack).toEqual([]);
  bob.block([wall, stopped]);
  alice.effect("Destroy target creature.", wall);
  expect(alice.life).toBe(21);
});

test("508.5, 508.5a: the defending player is the attacked planeswalker's controller, or else one of the controller's choice", ({
  game,
  alice,
  bob,
  carol,
}) => {
  alice.attack([
    alice.creature("2/2", "Whenever ~ attacks, defending player loses 1 life."),
    carol.permanent(...WALKER),
  ]);
  game.resolveAll();
  alice.effect("Defending player loses 3 life.");
  alice.choose(bob);
  expect([bob.life, carol.life]).toEqual([17, 19]);
});

test("506.5: a creature that is left attacking alone didn't attack alone", ({ game, alice, bob }) => {
  const elf = alice.creature("2/2", "Exalted\n~ has flying as long as it's attacking alone.");
  const other = alice.creature();
  alice.attack(elf, other);
  expect(elf.has("flying")).toBe(false);
  bob.effect("Destroy target creature.", other);
  expect([elf.has("flying"), elf.power, game.stack]).toEqual([true, 2, []]);
});

test("506.7: a creature had to attack only if something required it to", ({ game, alice }) => {
  alice.permanent(
    "Enchantment",
    "Whenever a creature deals combat damage to a player, if that creature had to attack this combat, draw a card.",
  );
  alice.attack(alice.creature("1/1", "~ attacks each combat if able."), alice.creature());
  game.advanceTo("end of combat");
  expect(alice.cards("hand").length).toBe(1);
});

test("509.1, 509.1a: a blocker is the defending player's untapped creature, and blocks one attacker", ({
  alice,
  bob,
}) => {
  const [first, second, wall] = [alice.creature(), alice.creature(), bob.creature()];
  const tired = bob.creature("1/1", "", { tapped: true });
  alice.attack(first, second);
  expectIllegal(() => bob.block([wall, first], [tired, second]), "509.1a");
  expectIllegal(() => bob.block([wall, first], [wall, second]), "509.1a");
  expectIllegal(() => bob.block([alice.creature(), first]), "509.1a");
  expect(wall.blocking).toBe(false);
});

test("509.1d, 509.1e, 509.1f: a cost to block is paid in full, and needn't be paid to obey a requirement", ({
  game,
  alice,
  bob,
}) => {
  const angel = alice.put("battlefield", "Archangel of Tithes");
  const [first, second] = [bob.creature("0/5", "Reach\n~ blocks each combat if able."), bob.creature("0/5", "Reach")];
  const land = bob.put("battlefield", "Wastes");
  alice.attack(angel);
  expectIllegal(() => bob.block([first, angel], [second, angel]), "601.2h");
  expect(game.isLegal(() => bob.block())).toBe(true);
  bob.block([first, angel]);
  expect([land.tapped, first.blocking]).toEqual([true, true]);
});

test("509.1g: a creature that is sacrificed to pay for its block never blocks", ({ game, alice, bob }) => {
  bob.permanent("Artifact", ALTAR);
  const [elf, wall] = [alice.creature(), bob.creature("0/5 Goblin", "~ can't attack or block unless you pay {2}.")];
  alice.attack(elf);
  bob.block([wall, elf]);
  game.advanceTo("end of combat");
  expect([wall.zone, bob.life]).toEqual(["graveyard", 18]);
});

test("509.1h: an attacker stays blocked when its blocker has gone", ({ game, alice, bob }) => {
  const [elf, wall] = [alice.creature(), bob.creature()];
  alice.attack(elf);
  bob.block([wall, elf]);
  alice.effect("Destroy target creature.", wall);
  game.advanceTo("end of combat");
  expect(bob.life).toBe(20);
});

test("509.1i, 509.2, 509.2a, 509.3, 509.3a, 509.3b: a blocker of two attackers blocks once, and blocks a creature twice", ({
  game,
  alice,
  bob,
}) => {
  const guard = bob.creature(
    "0/5",
    "~ can block any number of creatures.\nWhenever ~ blocks a creature, you gain 1 life.",
  );
  const watcher = bob.permanent("Enchantment", "Whenever a creature you control blocks, draw a card.");
  const [first, second] = [alice.creature(), alice.creature()];
  alice.attack(first, second);
  bob.block([guard, first], [guard, second]);
  bob.choose([watcher]);
  expect([game.stack.map(({ source }) => source), game.priority]).toEqual([[watcher, guard, guard], alice]);
});

test("509.3e: being blocked by several creatures is counted as blockers are declared", ({ game, alice, bob }) => {
  const ogre = alice.creature("2/2", "Rampage 2");
  const walls = [bob.creature("0/1"), bob.creature("0/1"), bob.creature("0/1")];
  alice.attack(ogre);
  bob.block(...walls.map((wall) => [wall, ogre] as const));
  game.resolveAll();
  expect(ogre.power).toBe(6);
});
