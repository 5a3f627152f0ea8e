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

test(
  "810.9d example: where each player's life is set, each team picks one member",
  ({ game, alice, bob, carol, dave }) => {
    game.supplyMana();
    [alice.life, carol.life] = [7, 13];
    dave.permanent("Enchantment", "Whenever you lose life, draw a card.");
    alice.castAndResolve("Repay in Kind");
    alice.choose(bob);
    carol.choose(dave);
    expect([alice.life, carol.life, dave.cards("hand").length]).toEqual([7, 7, 1]);
  },
  GIANT,
);

test(
  "810.9e: life totals are exchanged between teams, and not between teammates",
  ({ alice, bob, carol, dave }) => {
    carol.life = 5;
    const text = "Two target players exchange life totals.";
    alice.effect(text, alice, bob);
    expect([alice.life, carol.life]).toEqual([30, 5]);
    alice.effect(text, bob, dave);
    expect([alice.life, carol.life]).toEqual([5, 30]);
  },
  GIANT,
);

test(
  "810.8a example: one teammate's effect keeps the team in the game with no life",
  ({ game, alice, bob }) => {
    bob.permanent("Enchantment", "You don't lose the game for having 0 or less life.");
    alice.life = 0;
    game.resolveAll();
    expect(game.over).toBe(false);
  },
  GIANT,
);

test(
  "810.9f: only one member of a team can have their life total redistributed",
  ({ game, alice, bob, dave }) => {
    game.supplyMana();
    dave.life = 4;
    alice.castAndResolve("Reverse the Sands");
    expectIllegal(() => alice.choose([alice, bob, dave]), "810.9f");
    alice.choose([bob, dave]);
    alice.choose([dave, bob]);
    expect([alice.life, dave.life]).toEqual([4, 30]);
  },
  GIANT,
);

test(
  "102.4: your team is you and your teammate",
  ({ alice, bob, carol }) => {
    alice.put("battlefield", "Rushblade Commander");
    expect([bob, carol].map((player) => player.creature("1/1 Warrior").has("haste"))).toEqual([true, false]);
  },
  GIANT,
);

test(
  "Grave Pact makes a teammate sacrifice too",
  ({ alice, bob, carol }) => {
    alice.put("battlefield", "Grave Pact");
    const [hers, his, theirs] = [alice.creature(), bob.creature(), carol.creature()];
    alice.effect("Destroy target creature.", hers);
    expect([his.zone, theirs.zone]).toEqual(["graveyard", "graveyard"]);
  },
  GIANT,
);

test(
  "Elesh Norn leaves a teammate's abilities alone",
  ({ alice, bob }) => {
    alice.put("battlefield", "Elesh Norn, Mother of Machines");
    bob.castAndResolve(bob.creature("1/1", "When ~ enters, you gain 1 life.", { zone: "hand" }));
    expect(bob.life).toBe(31);
  },
  GIANT,
);

test(
  "Serra Ascendant goes by the team's life",
  ({ bob }) => {
    expect(bob.put("battlefield", "Serra Ascendant").power).toBe(6);
  },
  GIANT,
);

test(
  "Archfiend of Despair doubles what each teammate lost, and not the team's loss twice over",
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Archfiend of Despair");
    alice.effect("~ deals 2 damage to each opponent.");
    game.advanceTo("end");
    game.resolveAll();
    expect(carol.life).toBe(22);
  },
  GIANT,
);

test(
  "Havoc Festival halves the team's life once for each teammate",
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Havoc Festival");
    game.advanceTo("upkeep", carol);
    game.resolveAll();
    expect(carol.life).toBe(7);
  },
  GIANT,
);

test(
  "Defense Grid doesn't tax a teammate in the team's turn",
  ({ alice, bob }) => {
    alice.put("battlefield", "Defense Grid");
    bob.effect("You gain 1 life.");
    expect(bob.life).toBe(31);
  },
  GIANT,
);

test(
  "Lich's Mirror saves the team from a teammate's empty library",
  ({ game, alice, bob }) => {
    alice.put("battlefield", "Lich's Mirror");
    bob.effect("Mill twenty cards. Draw a card.");
    expect([game.over, bob.life, alice.cards("hand").length, bob.cards("hand").length]).toEqual([false, 20, 7, 0]);
  },
  GIANT,
);
