import { expect, size, test } from "./testing/kit.ts";

const OUST = "Target player loses 20 life.";

test(
  "Lightning Phoenix counts damage to an opponent who has left",
  ({ game, alice, bob }) => {
    game.supplyMana();
    bob.life = 3;
    alice.put("graveyard", "Lightning Phoenix");
    alice.cast(alice.put("hand", "Lightning Bolt"), { targets: [bob] });
    game.advanceTo("end");
    expect([bob.lost, game.stack.length]).toEqual([true, 1]);
  },
  { players: 3 },
);

test("800.4m: the effect of a player who has left lasts until their turn would have begun", ({
  game,
  alice,
  bob,
  carol,
}) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Colossal Dreadmaw");
  alice.activate(alice.put("battlefield", "Mu Yanling, Celestial Wind"), { ability: 0, targets: [giant] });
  game.resolve();
  alice.life = 0;
  game.advanceTo("end", carol);
  expect(giant.power).toBe(1);
  game.advanceTo("upkeep", bob);
  expect(giant.power).toBe(6);
});

test(
  "Withengar triggers on a player losing the game",
  ({ game, alice, bob }) => {
    const demon = alice.put("battlefield", "Withengar Unbound");
    bob.life = 0;
    game.resolveAll();
    expect(demon.counters("+1/+1")).toBe(13);
  },
  { players: 3 },
);

test(
  "800.4a example 1: a stolen creature goes back when the Aura's owner leaves, and leaves with its own owner",
  ({ alice, bob, carol }) => {
    const [his, hers] = [bob.creature("2/2"), carol.creature("2/2")];
    const leash = alice.aura(hers, "You control enchanted creature.");
    carol.aura(his, "You control enchanted creature.");
    expect([his.controller, hers.controller]).toEqual([carol, alice]);
    alice.effect(OUST, carol);
    expect([his.controller, hers.exists, leash.zone]).toEqual([bob, false, "graveyard"]);
  },
  { players: 3 },
);

test(
  "800.4a example 2: control given by a spell ends when that player leaves",
  ({ alice, bob, carol }) => {
    const bear = bob.creature("2/2");
    carol.effect("Gain control of target creature until end of turn.", bear);
    alice.effect(OUST, carol);
    expect([bear.zone, bear.controller]).toEqual(["battlefield", bob]);
  },
  { players: 3 },
);

test(
  "800.4a example 3: a creature that entered under a leaving player's control is exiled",
  ({ alice, bob, carol }) => {
    const angel = bob.creature("4/4", "", { zone: "library" });
    carol.effect(
      "Search target opponent's library for a creature card and put it onto the battlefield under your control. Then that player shuffles.",
      bob,
    );
    carol.choose([angel]);
    expect(angel.controller).toBe(carol);
    alice.effect(OUST, carol);
    expect(angel.zone).toBe("exile");
  },
  { players: 3 },
);

test(
  "800.4a example 4: tokens leave with the player who created them, not with their source's owner",
  ({ game, alice, carol }) => {
    carol.permanent(
      "Artifact",
      "Whenever a nontoken creature enters, its controller creates a 1/1 colorless Myr artifact creature token.",
    );
    for (const player of [alice, carol]) {
      player.cast(player.creature("1/1", "Flash", { zone: "hand" }));
      game.resolve();
      game.resolve();
    }
    const [mine, hers] = [alice.card("Myr"), carol.card("Myr")];
    alice.effect(OUST, carol);
    expect([mine.exists, hers.exists]).toEqual([true, false]);
  },
  { players: 3 },
);

test(
  "800.4d example: a departed player's delayed trigger never reaches the stack",
  ({ game, alice, bob, carol }) => {
    const specter = alice.creature("2/2 Beast");
    bob.cast(bob.spell("Exile target Beast. At the beginning of the next end step, return it to the battlefield."), {
      targets: [specter],
    });
    game.resolve();
    carol.cast(carol.spell(OUST), { targets: [bob] });
    game.resolve();
    game.advanceTo("end");
    expect([game.stack.length, specter.zone]).toEqual([0, "exile"]);
  },
  { players: 3 },
);

test("A player who leaves takes their cards and frees their prisoners", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = carol.put("battlefield", "Grizzly Bears");
  const giant = carol.put("battlefield", "Hill Giant");
  alice.castAndResolve("Banishing Light");
  alice.choose(bears);
  alice.castAndResolve("Control Magic", { targets: [giant] });
  alice.life = 1;
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect([bears.zone, giant.controller, game.over]).toEqual(["battlefield", carol, false]);
});

test("A reanimated creature is exiled when its controller leaves", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = carol.put("graveyard", "Grizzly Bears");
  alice.castAndResolve("Rise of the Dark Realms");
  alice.life = 1;
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect(bears.zone).toBe("exile");
});

test("An effect until a departed player's next turn lasts until it would have begun", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  const giant = carol.put("battlefield", "Hill Giant");
  alice.activateAndResolve(alice.put("battlefield", "Mu Yanling, Celestial Wind"), { ability: 0, targets: [giant] });
  alice.life = 1;
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  game.advanceTo("end", carol);
  game.resolveAll();
  expect(size(giant)).toBe("-2/3");
  game.advanceTo("upkeep", bob);
  game.resolveAll();
  expect(size(giant)).toBe("3/3");
});

test("800.4a: a player who loses a three-player game takes their cards with them", ({ game, alice, bob, carol }) => {
  const drifter = bob.creature("1/1", "", { controller: alice });
  bob.life = 0;
  game.advanceTo("upkeep");
  expect([drifter.exists, game.over, game.activePlayer]).toEqual([false, false, carol]);
});

test("800.4, 800.4j, 800.4k: a turn goes on without its player, who takes no more", ({ game, alice, bob, carol }) => {
  const watcher = bob.permanent(
    "Enchantment",
    "At the beginning of the end step, you gain 1 life.\nAt the beginning of each opponent's end step, draw a card.",
  );
  bob.effect(OUST, alice);
  expect([game.over, game.priority]).toEqual([false, bob]);
  game.advanceTo("upkeep");
  expect([bob.life, bob.cards("hand")]).toEqual([21, []]);
  bob.effect("Destroy target enchantment.", watcher);
  game.advanceTo("upkeep", carol);
  game.advanceTo("upkeep");
  expect(game.activePlayer).toBe(bob);
});

test("800.4b: nothing changes to the control of a player who has left, or enters under it", ({ alice, carol }) => {
  const text =
    "As ~ enters, choose an opponent.\n{0}: The chosen player gains control of ~.\n{0}: Put target creature card from your graveyard onto the battlefield under the chosen player's control.";
  const gift = alice.permanent("Artifact", text);
  alice.choose(carol);
  const elf = alice.creature("1/1", "", { zone: "graveyard" });
  alice.effect(OUST, carol);
  alice.activateAndResolve(gift, { ability: 0 });
  alice.activateAndResolve(gift, { ability: 1, targets: [elf] });
  expect([gift.zone, gift.controller, elf.zone]).toEqual(["battlefield", alice, "graveyard"]);
});

test("800.4c: a permanent that would go back to a player who has left is exiled", ({ game, alice, bob, carol }) => {
  const elf = bob.creature("2/2", "", { controller: carol });
  alice.effect("Gain control of target creature until end of turn.", elf);
  alice.effect(OUST, carol);
  expect(elf.zone).toBe("battlefield");
  game.advanceTo("upkeep");
  expect(elf.zone).toBe("exile");
});

test("800.4e: no combat damage is assigned to a player who has left", ({ game, alice, carol }) => {
  alice.attack([alice.creature("2/2", "Lifelink"), carol]);
  carol.concede();
  game.advanceTo("end of combat");
  expect(alice.life).toBe(20);
});

test("800.4f: a player who has left doesn't pay", ({ game, alice, carol }) => {
  alice.permanent("Enchantment", "Whenever an opponent casts a spell, you gain 1 life unless that player pays {1}.");
  carol.cast(carol.spell("Draw a card."));
  carol.concede();
  game.resolveAll();
  expect(alice.life).toBe(21);
});

test("800.4g: another opponent makes the choice of an opponent who has left", ({ alice, bob, carol, defineData }) => {
  const what = {
    ref: "chosen",
    from: { ref: "all", filter: { types: ["creature"] } },
    count: 1,
    by: "chosen player",
  } as const;
  const abilities = [
    { kind: "activated", cost: {}, effects: [{ do: "choose", choice: "player", players: "each opponent" }] },
    { kind: "activated", cost: {}, effects: [{ do: "destroy", what }] },
  ] as const;
  const idol = alice.put("battlefield", defineData("Idol", { types: ["artifact"], abilities }));
  const [hers] = [alice.creature(), bob.creature()];
  alice.activateAndResolve(idol, { ability: 0 });
  alice.choose(carol);
  carol.concede();
  alice.activateAndResolve(idol, { ability: 1 });
  bob.choose(hers);
  expect(hers.zone).toBe("graveyard");
});

test("800.4h: the next player makes a choice that the rules give to a player who has left", ({
  game,
  defineData,
  alice,
  bob,
  carol,
}) => {
  const skipping = (name: string, amount: number) =>
    defineData(name, {
      types: ["artifact"],
      abilities: [
        {
          kind: "replacement",
          on: { event: "step", step: "end" },
          with: [{ mod: "instead", effects: [{ do: "gain life", amount }] }],
        },
      ],
    });
  carol.put("battlefield", skipping("Lesser", 1));
  const greater = carol.put("battlefield", skipping("Greater", 2));
  alice.concede();
  game.advanceTo("upkeep");
  bob.choose(greater);
  expect(carol.life).toBe(22);
});

test("800.4i: an effect uses what was last known of a player who has left", ({ game, alice, carol }) => {
  alice.permanent(
    "Enchantment",
    "Whenever an opponent casts a spell, you gain life equal to that player's life total.",
  );
  carol.life = 7;
  carol.cast(carol.spell("Draw a card."));
  carol.concede();
  game.resolveAll();
  expect(alice.life).toBe(27);
});
