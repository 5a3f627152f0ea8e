import { count, expect, expectIllegal, test } from "../testing/kit.ts";

const GIANT = { format: "two-headed giant" } as const;

test(
  "805.4, 805.4a, 805.4b, 805.1, 810.2, 810.3: a team takes one turn, and both teammates untap and draw",
  ({ game, alice, bob, carol, dave }) => {
    const lands = [bob, carol, dave].map((player) => player.put("battlefield", "Wastes", { tapped: true }));
    game.advanceTo("precombat main", dave);
    expect([game.turn, game.activePlayer]).toEqual([2, carol]);
    expect([alice, bob, carol, dave].map((player) => player.cards("hand").length)).toEqual([0, 0, 1, 1]);
    expect(lands.map(({ tapped }) => tapped)).toEqual([true, false, false]);
    game.advanceTo("upkeep", bob);
    expect([game.turn, game.activePlayer]).toEqual([3, alice]);
  },
  GIANT,
);

test(
  "805.4c: each teammate may play one land",
  ({ alice, bob, carol }) => {
    alice.play(alice.put("hand", "Wastes"));
    bob.play(bob.put("hand", "Wastes"));
    expectIllegal(() => bob.play(bob.put("hand", "Wastes")), "305.2");
    expectIllegal(() => carol.play(carol.put("hand", "Wastes")), "305.3");
    expect([count(alice, "Wastes"), count(bob, "Wastes")]).toEqual([1, 1]);
  },
  GIANT,
);

test(
  "805.4d: an ability triggers for each teammate only if it refers to that player",
  ({ game, alice, carol }) => {
    alice.permanent("Enchantment", "At the beginning of each opponent's upkeep, that player loses 1 life.");
    game.advanceTo("upkeep", carol);
    expect(game.stack.length).toBe(2);
    game.resolveAll();
    expect(carol.life).toBe(28);
  },
  GIANT,
);

test(
  "805.4d: an ability that doesn't refer to the player triggers once in a team's step",
  ({ game, alice, carol }) => {
    alice.permanent("Enchantment", "At the beginning of each opponent's upkeep, you gain 1 life.");
    game.advanceTo("upkeep", carol);
    expect(game.stack.length).toBe(1);
  },
  GIANT,
);

test(
  "the second teammate has an upkeep of their own, and so does a player who is enchanted",
  ({ game, alice, carol, dave }) => {
    dave.permanent("Enchantment", "At the beginning of your upkeep, draw a card.");
    alice.permanent(
      "Enchantment — Aura",
      "Enchant player\nAt the beginning of enchanted player's upkeep, that player mills two cards.",
      { attachedTo: dave },
    );
    game.advanceTo("upkeep", carol);
    game.resolveAll();
    expect([carol.cards("graveyard").length, dave.cards("graveyard").length, dave.cards("hand").length]).toEqual([
      0, 2, 1,
    ]);
  },
  GIANT,
);

test(
  "805.5, 805.5a, 805.5b, 117.6: teams have priority",
  ({ game, alice, bob, carol, dave }) => {
    bob.cast(bob.spell("You gain 1 life.", { type: "Sorcery" }));
    expect(game.priority, "Nobody passed").toBe(alice);
    dave.cast(dave.spell("You gain 1 life."));
    expect(game.priority).toBe(carol);
    game.resolve();
    expect([game.priority, carol.life, alice.life]).toEqual([alice, 31, 30]);
  },
  GIANT,
);

test(
  "805.6: the active team's players choose before the other team's",
  ({ game, alice, bob, carol, dave }) => {
    game.startAt("precombat main", dave);
    dave.effect("Each player may draw a card.");
    const order = [carol, dave, alice, bob].map((player) => {
      const asked = game.question?.player;
      player.choose(true);
      return asked;
    });
    expect(order).toEqual([carol, dave, alice, bob]);
  },
  GIANT,
);

test(
  "805.6a, 121.2d: the active team draws first",
  ({ game, alice, bob, carol, dave }) => {
    game.startAt("precombat main", carol);
    for (const player of [alice, dave])
      player.permanent("Enchantment", "If you would draw a card, you may gain 1 life instead.");
    bob.effect("Each player draws a card.");
    expect(game.question?.player).toBe(dave);
    dave.choose(false);
    alice.choose(false);
  },
  GIANT,
);

test(
  "805.7, 805.2: a team orders all of its triggered abilities together, and the other team's resolve first",
  ({ game, alice, bob, dave }) => {
    const text = "At the beginning of each end step, you gain 1 life.";
    const [hers, his, theirs] = [
      alice.permanent("Enchantment", text),
      bob.permanent("Enchantment", text),
      dave.permanent("Enchantment", text),
    ];
    game.advanceTo("end");
    expect(game.question?.player, "The primary player has the last word").toBe(alice);
    expectIllegal(() => dave.choose([hers, his]), "603.3b");
    bob.choose([hers, his]);
    expect(game.stack.map(({ source }) => source)).toEqual([theirs, hers, his]);
  },
  GIANT,
);

test(
  "805.8: the whole team takes a teammate's extra turn",
  ({ game, alice, bob }) => {
    bob.effect("Take an extra turn after this one.");
    game.advanceTo("precombat main");
    expect([game.activePlayer, alice.cards("hand").length, bob.cards("hand").length]).toEqual([alice, 1, 1]);
  },
  GIANT,
);

test(
  "805.8: one effect makes a team skip just one turn",
  ({ game, alice, carol }) => {
    alice.effect("Each opponent skips their next turn.");
    game.advanceTo("upkeep", carol);
    expect(game.turn).toBe(3);
  },
  GIANT,
);

test(
  "805.8: a step that one player skips is skipped by the team",
  ({ game, carol, dave }) => {
    dave.permanent("Enchantment", "Skip your draw step.");
    game.advanceTo("precombat main", carol);
    expect([carol.cards("hand"), dave.cards("hand")]).toEqual([[], []]);
  },
  GIANT,
);

test(
  "805.8: controlling a player is controlling their team",
  ({ game, alice, carol, dave }) => {
    alice.effect("You control target player during that player's next turn.", dave);
    game.advanceTo("precombat main", carol);
    carol.effect("You may draw a card.");
    expect(game.question?.player).toBe(alice);
    alice.choose(false);
  },
  GIANT,
);

test(
  "805.9: an ability's controller says which active player it means",
  ({ alice, bob, carol }) => {
    carol.effect("The active player draws a card.");
    carol.choose(bob);
    expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([0, 1]);
  },
  GIANT,
);

test(
  "810.6, 103.8b, 805.3, 103.1a, 805.3a, 103.5d: the starting team declares mulligans first, and skips its first draw",
  ({ game, alice, bob, carol, dave }) => {
    game.start({ startingPlayer: dave });
    for (const player of [carol, dave, alice, bob]) player.choose(player === dave);
    dave.choose(false);
    game.advanceTo("precombat main");
    expect([game.activePlayer, carol.cards("hand").length, dave.cards("hand").length]).toEqual([carol, 7, 7]);
    game.advanceTo("precombat main");
    expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([8, 8]);
  },
  GIANT,
);

test(
  "805.3b, 103.6c: the starting team uses its opening hands first",
  ({ game, alice, bob, carol, dave }) => {
    const [hers, his] = [alice, dave].map((player) => player.put("hand", "Leyline of Sanctity"));
    game.start({ startingPlayer: carol });
    for (const player of [carol, dave, alice, bob]) player.choose(false);
    dave.choose(true);
    alice.choose(true);
    expect([hers?.zone, his?.zone]).toEqual(["battlefield", "battlefield"]);
  },
  GIANT,
);

test(
  "502.2a: either teammate's spell keeps it day, and their spells aren't added up to end the night",
  ({ game, alice, bob, carol, dave }) => {
    game.dayNight = "day";
    bob.effect("You gain 1 life.");
    game.advanceTo("precombat main", carol);
    expect(game.dayNight).toBe("day");
    game.dayNight = "night";
    for (const player of [carol, dave]) player.effect("You gain 1 life.");
    game.advanceTo("precombat main", alice);
    expect(game.dayNight).toBe("night");
  },
  GIANT,
);

test(
  "810.5: mana isn't shared, and a teammate's permanent can't be used",
  ({ alice, bob }) => {
    bob.addMana("{G}");
    expectIllegal(() => alice.cast(alice.spell("Draw a card.", { cost: "{G}" })), "601.2h");
    const rock = bob.permanent("Artifact", "{T}: Draw a card.");
    expectIllegal(() => alice.activate(rock), "602.2");
  },
  GIANT,
);

test(
  "702.117a surge: a teammate's spell counts",
  ({ alice, bob, carol }) => {
    const salvo = alice.put("hand", "Boulder Salvo");
    const target = carol.creature("4/4");
    bob.effect("You gain 1 life.");
    alice.castAndResolve(salvo, { using: "surge", mana: "{R}{R}", targets: [target] });
    expect(target.zone).toBe("graveyard");
  },
  GIANT,
);
