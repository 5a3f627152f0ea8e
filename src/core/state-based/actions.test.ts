import { expect, test } from "../testing/kit.ts";

test("704.1, 704.1a, 704.2, 704.3: they are repeated without the stack, before a state trigger goes on it", ({
  game,
  alice,
  bob,
}) => {
  const lord = alice.creature("1/1", "Other creatures you control get +0/+1.");
  const follower = alice.creature("1/0");
  const watcher = alice.permanent("Artifact", "When you control no creatures, sacrifice this artifact.");
  bob.cast(bob.spell("~ deals 1 damage to target creature."), { targets: [lord] });
  game.resolve();
  expect([lord.zone, follower.zone, watcher.zone, game.stack.length]).toEqual([
    "graveyard",
    "graveyard",
    "battlefield",
    1,
  ]);
});

test(
  "704.5a, 704.5c: no life or ten poison counters lose the game",
  ({ game, alice, bob, carol }) => {
    alice.effect("Target player loses 20 life.", bob);
    alice.effect("Target player gets nine poison counters.", carol);
    expect([bob.lost, carol.lost]).toEqual([true, false]);
    alice.effect("Target player gets a poison counter.", carol);
    expect(game.winner).toBe(alice);
  },
  { players: 3 },
);

test("704.5d, 704.5e, 707.10a: a token off the battlefield and a copy off the stack cease to exist", ({
  game,
  alice,
}) => {
  alice.effect("Return target artifact to its owner's hand.", alice.put("battlefield", "Treasure"));
  const spell = alice.spell("You gain 1 life.");
  alice.cast(spell);
  alice.cast(alice.spell("Copy target spell."), { targets: [spell] });
  game.resolveAll();
  expect([alice.life, alice.cards("hand"), alice.cards("graveyard").length]).toEqual([22, [], 3]);
});

test("704.5f, 704.5g, 704.5h: regeneration saves from lethal damage and deathtouch, but not from no toughness", ({
  alice,
  bob,
}) => {
  const all = [1, 2, 3].map(() => alice.creature("2/2"));
  const viper = bob.creature("1/1", "Deathtouch");
  alice.effect("Regenerate each creature you control.");
  bob.effect("Target creature gets -0/-2 until end of turn.", all[0]);
  const hurt = () => {
    bob.effect("~ deals 2 damage to target creature.", all[1]);
    viper.dealDamage(all[2], 1);
    return all.map(({ zone }) => zone);
  };
  expect(hurt()).toEqual(["graveyard", "battlefield", "battlefield"]);
  expect(hurt()).toEqual(["graveyard", "graveyard", "graveyard"]);
});

test("704.5i: a planeswalker with no loyalty goes to the graveyard, though indestructible", ({ alice }) => {
  const walker = alice.permanent("Planeswalker — Jace", "Indestructible\n−2: You gain 1 life.", { loyalty: 2 });
  expect(alice.activateAndResolve(walker).zone).toBe("graveyard");
});

test("704.5j: a player keeps one of their legends with the same name", ({ game, alice, bob }) => {
  const legend = (player) => player.creature("2/2", "", { name: "Twin", type: "Legendary Creature — Elf" });
  const all = [legend(alice), legend(alice), legend(bob)];
  game.resolveAll();
  alice.choose(all[0]);
  expect(all.map(({ zone }) => zone)).toEqual(["battlefield", "graveyard", "battlefield"]);
});

test("704.5k: an older permanent that becomes a world is the newest world", ({ alice }) => {
  const [old, world] = [alice.permanent("Enchantment"), alice.permanent("World Enchantment")];
  alice.effect("Target enchantment becomes a copy of another target enchantment.", old, world);
  expect([old.zone, world.zone]).toEqual(["battlefield", "graveyard"]);
});

test("704.5m, 704.5n, 704.5p: an illegal Aura goes to the graveyard, while anything else just falls off", ({
  game,
  alice,
}) => {
  const land = alice.permanent("Land");
  const aura = alice.aura(land, "");
  const [blade, rock] = ["Artifact — Equipment", "Artifact"].map((type) =>
    alice.permanent(type, "", { attachedTo: land }),
  );
  game.resolveAll();
  expect([aura.zone, blade.zone, blade.attachedTo, rock.zone, rock.attachedTo]).toEqual([
    "graveyard",
    "battlefield",
    undefined,
    "battlefield",
    undefined,
  ]);
});

test("704.5q, 704.5r: opposite counters cancel, and those over a limit are removed", ({ game, alice, defineData }) => {
  const counters = { "+1/+1": 3, "-1/-1": 1, dream: 9 };
  const limit = {
    kind: "static",
    affects: "self",
    changes: [{ change: "rule", rule: "counter limit", counter: "dream", max: 7 }],
  };
  const elf = alice.put("battlefield", defineData("Dreamer", { types: ["artifact"], abilities: [limit] }), {
    counters,
  });
  game.resolveAll();
  expect(Object.keys(counters).map((kind) => elf.counters(kind))).toEqual([2, 0, 7]);
});

test("704.5t: a dungeon is completed once its last room's ability has left the stack", ({ game, alice }) => {
  alice.dungeon = { name: "Lost Mine of Phandelver", room: "Dark Pool" };
  alice.cast(alice.spell("Venture into the dungeon."));
  game.resolve();
  expect(alice.hasCompletedDungeon).toBe(false);
  game.resolve();
  expect([alice.hasCompletedDungeon, alice.dungeon]).toEqual([true, undefined]);
});

test("704.5u: players without the space sculptor choose their creatures' sectors first", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "Space sculptor");
  const [hers, his] = [alice.creature(), bob.creature()];
  game.resolveAll();
  bob.choose("beta sector");
  alice.choose("alpha sector");
  expect([hers.designations, his.designations]).toEqual([["alpha sector"], ["beta sector"]]);
});

test("704.5v, 704.5w: a Siege with no defense waits for its trigger, and any other battle doesn't", ({
  game,
  alice,
  defineData,
}) => {
  const trigger = { on: [{ event: "remove counters", object: { is: "self" } }] };
  const abilities = [{ kind: "triggered", trigger, effects: [{ do: "gain life", amount: 1 }] }];
  const plain = alice.put("battlefield", defineData("Skirmish", { types: ["battle"], defense: 1, abilities }));
  const siege = alice.put(
    "battlefield",
    defineData("Blockade", { types: ["battle"], subtypes: ["Siege"], defense: 1 }),
  );
  const source = alice.creature();
  source.dealDamage(plain, 1);
  source.dealDamage(siege, 1);
  expect([plain.zone, siege.zone]).toEqual(["graveyard", "battlefield"]);
  alice.effect("Counter target triggered ability.", game.stack[0]);
  expect(siege.zone).toBe("graveyard");
});

test(
  "704.5x: a battle whose protector has left gets another",
  ({ alice, bob, carol, dave, defineData }) => {
    const siege = alice.put(
      "battlefield",
      defineData("Blockade", { types: ["battle"], subtypes: ["Siege"], defense: 5 }),
    );
    alice.choose(bob);
    bob.concede();
    alice.choose(dave);
    const [attacker, hers, his] = [alice.creature(), carol.creature(), dave.creature()];
    alice.attack([attacker, siege]);
    expect([carol.canBlock([hers, attacker]), dave.canBlock([his, attacker])]).toEqual([false, true]);
  },
  { players: 4 },
);

test("704.5y: a Siege that its protector gains control of gets a new protector", ({ game, alice, bob, defineData }) => {
  const siege = alice.put(
    "battlefield",
    defineData("Blockade", { types: ["battle"], subtypes: ["Siege"], defense: 5 }),
  );
  bob.effect("Gain control of target permanent.", siege);
  game.advanceTo("precombat main", bob);
  expect(bob.canAttack([bob.creature(), siege])).toBe(true);
});

test("704.5aa: a permanent with start your engines! gives its controller a speed of 1", ({ game, alice, bob }) => {
  alice.creature("1/1", "Start your engines!");
  game.resolveAll();
  expect([alice.speed, bob.speed]).toEqual([1, 0]);
});

test(
  "704.6a: a team with no life loses together",
  ({ alice, carol, dave }) => {
    alice.effect("Target player loses 29 life.", carol);
    expect(carol.lost).toBe(false);
    alice.effect("Target player loses 1 life.", dave);
    expect([carol.lost, dave.lost]).toEqual([true, true]);
  },
  { format: "two-headed giant" },
);

test(
  "704.6b: a team loses to fifteen poison counters, not ten",
  ({ alice, carol, dave }) => {
    alice.effect("Target player gets ten poison counters.", carol);
    expect(carol.lost).toBe(false);
    alice.effect("Target player gets five poison counters.", dave);
    expect([carol.lost, dave.lost]).toEqual([true, true]);
  },
  { format: "two-headed giant" },
);

test(
  "704.6c: the twenty-first combat damage from one commander loses the game",
  ({ alice, bob }) => {
    const commander = alice.creature("1/1", "", { commander: true });
    bob.setCommanderDamage(commander, 20);
    alice.playCombat(commander);
    expect([bob.lost, bob.life]).toEqual([true, 39]);
  },
  { format: "commander" },
);

test("704.6d: a commander's owner is asked once each time that it reaches a graveyard or exile", ({ alice }) => {
  const commander = alice.creature("1/1", "", { commander: true });
  alice.effect("Destroy target creature.", commander);
  alice.choose(false);
  alice.effect("Exile target card from a graveyard.", commander);
  alice.choose(true);
  expect(commander.zone).toBe("command");
});
