import { expect, expectIllegal, test } from "../testing/kit.ts";

const GIANT = { format: "two-headed giant" } as const;

test(
  "810.1, 810.4, 102.3, 103.4a, 119.1a: two teams of two start at 30 life, and a teammate is no opponent",
  ({ alice, bob, carol, dave }) => {
    alice.effect("Each opponent loses 2 life.");
    expect([alice, bob, carol, dave].map(({ life }) => life)).toEqual([30, 30, 26, 26]);
  },
  GIANT,
);

test(
  "810.9 example: damage to each player hits each team twice",
  ({ alice, carol }) => {
    alice.castAndResolve("Flame Rift", { mana: "{R}{R}" });
    expect([alice.life, carol.life]).toEqual([22, 22]);
  },
  GIANT,
);

test(
  "810.9: life that a teammate gains is not life that you gain",
  ({ game, alice, bob }) => {
    alice.permanent(
      "Enchantment",
      "Whenever you gain life, draw a card.\nIf you would gain life, you gain twice that much life instead.",
    );
    bob.effect("You gain 3 life.");
    expect([alice.life, alice.cards("hand"), game.stack]).toEqual([33, [], []]);
  },
  GIANT,
);

test(
  "810.9a example: doubling one player's life doubles the team's",
  ({ game, alice, bob }) => {
    game.supplyMana();
    alice.life = 17;
    alice.castAndResolve("Beacon of Immortality", { targets: [bob] });
    expect(alice.life).toBe(34);
  },
  GIANT,
);

test(
  "810.9a example 2: a player's life is the team's, and the team wins",
  ({ game, alice, carol, dave }) => {
    dave.put("battlefield", "Test of Endurance");
    carol.life = 50;
    game.advanceTo("upkeep", carol);
    game.resolveAll();
    expect([game.winners, game.winner === alice]).toEqual([[carol, dave], false]);
  },
  GIANT,
);

test(
  "810.9a example 3: half your life is half the team's",
  ({ alice, bob }) => {
    alice.life = 11;
    bob.activateAndResolve(bob.put("battlefield", "Lurking Evil"));
    expect(alice.life).toBe(5);
  },
  GIANT,
);

test(
  "810.9b, 119.4a: teammates can't together pay more life than the team has",
  ({ game, alice, carol, dave }) => {
    carol.life = 5;
    alice.effect("Each opponent mills a card unless they pay 3 life.");
    carol.choose(true);
    expect([game.question, dave.life, dave.cards("graveyard").length]).toEqual([undefined, 2, 1]);
  },
  GIANT,
);

test(
  "810.9c example: setting one player's life sets the team's",
  ({ alice, carol, dave }) => {
    carol.life = 25;
    alice.effect("Target player's life total becomes 10.", dave);
    expect(carol.life).toBe(10);
  },
  GIANT,
);

test(
  "810.9g: if one teammate can't gain life, neither can",
  ({ alice, bob }) => {
    alice.permanent("Enchantment", "You can't gain life.");
    bob.effect("You gain 3 life.");
    expect(bob.life).toBe(30);
  },
  GIANT,
);

test(
  "810.9h: if one teammate can't lose life, neither can lose or pay it",
  ({ alice, bob, carol }) => {
    alice.put("battlefield", "Platinum Emperion");
    carol.effect("Target player loses 3 life.", bob);
    const altar = bob.permanent("Artifact", "Pay 1 life: Draw a card.");
    expectIllegal(() => bob.activate(altar), "601.2h");
    expect(bob.life).toBe(30);
  },
  GIANT,
);

test(
  "Worship keeps the team at 1 life, whichever teammates are dealt damage",
  ({ alice, bob, carol }) => {
    alice.put("battlefield", "Worship");
    alice.creature();
    alice.life = 5;
    carol.effect("~ deals 3 damage to each opponent.");
    expect(bob.life).toBe(1);
    carol.effect("~ deals 9 damage to target player.", bob);
    expect([bob.life, bob.lost]).toEqual([1, false]);
  },
  GIANT,
);

test(
  "810.8, 810.8c, 704.6a, 104.2c, 104.3g: a team with no life loses",
  ({ game, alice, bob, carol, dave }) => {
    alice.effect("Each opponent loses 15 life.");
    expect([game.winners, carol.lost, dave.lost]).toEqual([[alice, bob], true, true]);
  },
  GIANT,
);

test(
  "810.8a example 2: one player's empty library loses the game for both",
  ({ game, alice, bob, carol, dave }) => {
    bob.effect("Mill twenty cards. Draw a card.");
    expect([alice.lost, game.winners]).toEqual([true, [carol, dave]]);
  },
  GIANT,
);

test(
  "810.8a example 3: Platinum Angel covers the team",
  ({ game, alice, bob, dave }) => {
    alice.put("battlefield", "Platinum Angel");
    bob.effect("You lose the game.");
    dave.effect("You win the game.");
    expect(game.over).toBe(false);
  },
  GIANT,
);

test(
  "one teammate's replacement of losing saves the team",
  ({ game, alice, bob, carol }) => {
    const angel = bob.put("battlefield", "Exquisite Archangel");
    carol.effect("Target player loses 31 life.", alice);
    expect([game.over, angel.zone, alice.life]).toEqual([false, "exile", 30]);
  },
  GIANT,
);

test(
  "104.4d: teams that lose together draw",
  ({ game, alice }) => {
    alice.effect("Each player loses 15 life.");
    expect([game.over, game.winners]).toEqual([true, []]);
  },
  GIANT,
);

test(
  "810.8b: a player concedes for the team",
  ({ game, alice, bob, carol, dave }) => {
    alice.put("battlefield", "Platinum Angel");
    bob.concede();
    expect(game.winners).toEqual([carol, dave]);
  },
  GIANT,
);

test(
  "810.10, 810.8d, 704.6b: poison is shared, and it takes fifteen counters",
  ({ game, alice, carol, dave }) => {
    alice.effect("Each opponent gets seven poison counters.");
    expect([carol.poison, dave.poison, game.over]).toEqual([14, 14, false]);
    alice.effect("Target player gets a poison counter.", dave);
    expect(carol.lost).toBe(true);
  },
  GIANT,
);

test(
  "810.10a: a team's poison counters are counted once",
  ({ alice, carol }) => {
    carol.poison = 3;
    expect(alice.put("battlefield", "Mycosynth Fiend").power).toBe(5);
  },
  GIANT,
);

test(
  "810.10b: the team loses the poison counters that a player loses",
  ({ alice, bob, defineData }) => {
    alice.poison = 3;
    const cure = { do: "remove counters", on: "you", counter: "poison", amount: 2 } as const;
    const name = defineData("Cure", {
      types: ["artifact"],
      abilities: [{ kind: "activated", cost: {}, effects: [cure] }],
    });
    bob.activateAndResolve(bob.put("battlefield", name));
    expect(alice.poison).toBe(1);
  },
  GIANT,
);

test(
  "810.10c: if one teammate can't get poison counters, neither can",
  ({ alice, bob, carol }) => {
    alice.put("battlefield", "Melira, Sylvok Outcast");
    carol.effect("Target player gets a poison counter.", bob);
    expect(bob.poison).toBe(0);
  },
  GIANT,
);

test(
  "810.10d, 701.34b: both teammates have the team's poison, but proliferating gives the team one counter",
  ({ alice, carol, dave }) => {
    carol.poison = 1;
    carol.energy = 1;
    alice.effect("Proliferate.");
    alice.choose([carol, dave]);
    alice.choose(dave);
    expect([carol.poison, carol.energy, dave.energy]).toEqual([2, 2, 0]);
  },
  GIANT,
);
