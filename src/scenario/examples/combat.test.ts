/** The worked examples in the rules about combat and damage. */

import { it } from "vitest";
import { expect, expectIllegal } from "../index.ts";
import { play } from "../testing/play.ts";
import { card, creature, effect, enchantment } from "./invented.ts";

it("508.1c: two creatures that can't attack alone can attack together", () => {
  play(({ alice }) => {
    const text = "This creature can't attack alone.";
    const [first, second] = [creature(alice, "2/2", text), creature(alice, "2/2", text)];
    expectIllegal(() => alice.attack(first), "508.1");
    alice.attack(first, second);
    expect([first.attacking, second.attacking]).toEqual([true, true]);
  });
});

it("508.2a: turning green after attacking triggers nothing", () => {
  play(({ game, alice, bob }) => {
    enchantment(bob, "Whenever a green creature attacks, destroy that creature at end of combat.");
    const [blue, green] = [creature(alice, "1/1", "", { cost: "{U}" }), creature(alice, "1/1", "", { cost: "{G}" })];
    alice.attack(blue, green);
    effect(game, bob, "Target creature becomes green until end of turn.", blue);
    game.advanceTo("postcombat main");
    expect([blue.zone, green.zone]).toEqual(["battlefield", "graveyard"]);
  });
});

it("509.1b: a blocker must get past every evasion ability", () => {
  play(({ alice, bob }) => {
    const ghost = creature(alice, "1/1", "Flying, shadow");
    const [bird, shade] = [creature(bob, "1/1", "Flying"), creature(bob, "1/1", "Flying, shadow")];
    alice.attack(ghost);
    expectIllegal(() => bob.block([bird, ghost]));
    bob.block([shade, ghost]);
    expect(shade.blocking).toBe(true);
  });
});

it("509.1c: one creature that must block drags another in against menace", () => {
  play(({ alice, bob }) => {
    const brute = creature(alice, "3/3", "Menace");
    const [eager, plain] = [creature(bob, "1/1", "This creature blocks each combat if able."), creature(bob, "1/1")];
    alice.attack(brute);
    expectIllegal(() => bob.block([eager, brute]));
    expectIllegal(() => bob.block([plain, brute]));
    expectIllegal(() => bob.block(), "509.1c");
    bob.block([eager, brute], [plain, brute]);
    expect([eager.blocking, plain.blocking]).toEqual([true, true]);
  });
});

it("509.3f: turning white after blocking triggers nothing", () => {
  play(({ game, alice, bob }) => {
    const text = "Whenever this creature becomes blocked by a white creature, exile that creature at end of combat.";
    const [first, second] = [creature(alice, "0/3", text), creature(alice, "0/3", text)];
    const [black, white] = [creature(bob, "1/1", "", { cost: "{B}" }), creature(bob, "1/1", "", { cost: "{W}" })];
    alice.attack(first, second);
    bob.block([black, first], [white, second]);
    effect(game, alice, "Target creature becomes white until end of turn.", black);
    game.advanceTo("postcombat main");
    expect([black.zone, white.zone]).toEqual(["battlefield", "exile"]);
  });
});

it("510.1c: damage is divided among blockers in any way", () => {
  play(({ game, alice, bob }) => {
    const elf = creature(alice, "4/4");
    const [big, small] = [creature(bob, "2/3", "Indestructible"), creature(bob, "1/1", "Indestructible")];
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
});

it("700.1: a double block is one event or two, as the trigger words it", () => {
  play(({ game, alice, bob }) => {
    const attacker = creature(
      alice,
      "1/5",
      "Whenever this creature becomes blocked, you gain 10 life.\nWhenever this creature becomes blocked by a creature, you gain 1 life.",
    );
    const [first, second] = [creature(bob, "1/1"), creature(bob, "1/1")];
    alice.attack(attacker);
    bob.block([first, attacker], [second, attacker]);
    if (game.question) alice.choose([]);
    game.resolveAll();
    expect(alice.life).toBe(32);
  });
});

it("702.14d: landwalk isn't cancelled by a blocker's landwalk", () => {
  play(({ alice, bob }) => {
    const [walker, guard] = [creature(alice, "1/1", "Snow forestwalk"), creature(bob, "1/1", "Snow forestwalk")];
    card(bob, "Snow Land — Forest");
    alice.attack(walker);
    expectIllegal(() => bob.block([guard, walker]));
  });
});

it("702.15e: two lifelinkers are two gains of life", () => {
  play(({ game, alice }) => {
    const cat = creature(alice, "2/2", "Whenever you gain life, put a charge counter on this creature.");
    alice.attack(creature(alice, "2/2", "Lifelink"), creature(alice, "3/3", "Lifelink"));
    game.advanceTo("postcombat main");
    expect([alice.life, cat.counters("charge")]).toEqual([25, 2]);
  });
});

it("702.19b: trample counts the damage that another attacker assigns to the blocker", () => {
  play(({ game, alice, bob }) => {
    const [small, trampler] = [creature(alice, "1/1"), creature(alice, "3/3", "Trample")];
    const guard = creature(bob, "2/2", "This creature can block an additional creature each combat.");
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
});

it("702.19b: trample must assign lethal damage even where it will be prevented", () => {
  play(({ game, alice, bob }) => {
    const wurm = creature(alice, "6/6", "Trample", { cost: "{G}" });
    const knight = creature(bob, "2/2", "Protection from green");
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
});

it("702.164b: toxic values add up", () => {
  play(({ game, alice, bob }) => {
    const rat = creature(alice, "1/1", "Toxic 2");
    effect(game, alice, "Target creature gains toxic 1 until end of turn.", rat);
    alice.attack(rat);
    game.advanceTo("postcombat main");
    expect(bob.counters("poison")).toBe(3);
  });
});

it("120.4d: damage is prevented first, and then its results are replaced", () => {
  play(({ game, alice, bob }) => {
    enchantment(alice, "If a player would gain life, that player gains twice that much life instead.");
    const [attacker, blocker] = [creature(alice, "3/3", "Wither, lifelink"), creature(bob, "2/2")];
    alice.attack(attacker);
    bob.block([blocker, attacker]);
    effect(
      game,
      bob,
      "Prevent the next 2 damage that would be dealt to target nonartifact creature this turn.",
      blocker,
    );
    game.advanceTo("end of combat");
    expect([blocker.counters("-1/-1"), alice.life, attacker.damage]).toEqual([1, 22, 2]);
  });
});

it("120.5: damage doesn't destroy; a state-based action does, afterwards", () => {
  play(({ game, alice, bob }) => {
    const bear = creature(bob, "2/2");
    effect(
      game,
      alice,
      "This spell deals 3 damage to target creature. You gain 1 life for each creature on the battlefield.",
      bear,
    );
    expect([alice.life, bear.zone]).toEqual([21, "graveyard"]);
  });
});

it("802.2a: landwalk looks only at the player whom that creature attacks", () => {
  play(
    ({ alice, bob, carol }) => {
      const [bear, walker] = [creature(alice, "2/2"), creature(alice, "2/2", "Mountainwalk")];
      card(bob, "Land — Mountain");
      const guard = creature(carol, "1/1");
      alice.attack([bear, bob], [walker, carol]);
      carol.block([guard, walker]);
      expect(guard.blocking).toBe(true);
    },
    { players: 3 },
  );
});
