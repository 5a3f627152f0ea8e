import { expect, expectIllegal, test } from "../testing/kit.ts";

const WALKER = ["Planeswalker", "", { loyalty: 5 }] as const;
const WATCHFUL = "Whenever ~ becomes blocked, you gain 1 life.";
const BY_A_CREATURE = "Whenever a creature you control becomes blocked by a creature, draw a card.";
const SAPROLING = "Create a 1/1 green Saproling creature token that's blocking target attacking creature.";
const RESELECT = "You may reselect which player or permanent target attacking creature is attacking.";

test("506.4a, 506.4b: a restriction that comes too late, or tapping, takes nothing out of combat", ({
  game,
  alice,
  bob,
}) => {
  const [elf, wall] = [alice.creature("2/9"), bob.creature("3/9")];
  alice.attack(elf);
  bob.block([wall, elf]);
  alice.effect("Tap target creature. It can't block this turn.", wall);
  bob.effect("Untap target creature. It can't attack this turn.", elf);
  game.advanceTo("end of combat");
  expect([elf.damage, wall.damage]).toEqual([3, 2]);
});

test("506.4c, 510.1b: a creature whose planeswalker changes controller is still attacking, and damages nothing", ({
  game,
  alice,
  bob,
  carol,
}) => {
  const [elf, walker, wall] = [alice.creature(), bob.permanent(...WALKER), bob.creature()];
  alice.attack([elf, walker]);
  carol.effect("Gain control of target planeswalker.", walker);
  expect([elf.attacking, game.isLegal(() => bob.block([wall, elf]))]).toEqual([true, true]);
  game.advanceTo("end of combat");
  expect([walker.counters("loyalty"), bob.life, carol.life]).toEqual([5, 20, 20]);
});

test("506.4d: a blocking planeswalker that stops being a creature is still being attacked", ({ game, alice, bob }) => {
  const gideon = bob.permanent("Planeswalker Creature", "", { loyalty: 9, size: "4/9" });
  const [blocked, free] = [alice.creature("1/1"), alice.creature()];
  alice.attack([blocked, gideon], [free, gideon]);
  bob.block([gideon, blocked]);
  alice.effect("Target creature becomes a planeswalker until end of turn.", gideon);
  game.advanceTo("end of combat");
  expect([gideon.blocking, gideon.counters("loyalty"), blocked.zone]).toEqual([false, 7, "battlefield"]);
});

test("506.4e: a planeswalker that stops being a battle is removed from combat unless its protector controls it", ({
  game,
  alice,
  bob,
  defineData,
}) => {
  const retype = {
    do: "apply",
    to: "self",
    changes: [{ change: "set types", types: ["planeswalker"] }],
    until: "forever",
  } as const;
  const name = defineData("Citadel", {
    types: ["planeswalker", "battle"],
    subtypes: ["Siege"],
    loyalty: 5,
    defense: 5,
    abilities: [{ kind: "activated", cost: {}, effects: [retype] }],
  });
  const citadel = alice.put("battlefield", name);
  alice.attack([alice.creature(), citadel]);
  alice.activateAndResolve(citadel);
  game.advanceTo("end of combat");
  expect([citadel.counters("loyalty"), bob.life]).toEqual([5, 20]);
});

test("506.3a, 506.3b, 506.3f: a noncreature, a battle or a defending player's creature enters, but not attacking", ({
  alice,
  bob,
  defineData,
}) => {
  const arrive = { do: "move", what: "self", to: "battlefield", attacking: true } as const;
  const abilities = [{ kind: "activated", zone: "hand", cost: {}, effects: [arrive] }] as const;
  const body = { power: 1, toughness: 1, abilities };
  const cards = [
    alice.put("hand", defineData("Relic", { types: ["artifact"], abilities })),
    alice.put("hand", defineData("Fort", { types: ["creature", "battle"], defense: 3, ...body })),
    bob.put("hand", defineData("Spy", { types: ["creature"], ...body })),
  ];
  alice.attack();
  for (const card of cards) (card.owner === alice ? alice : bob).activateAndResolve(card);
  expect(cards.map(({ zone, attacking }) => [zone, attacking])).toEqual(cards.map(() => ["battlefield", false]));
});

test("506.3c, 508.4a: a ninja doesn't enter attacking a planeswalker that has gone", ({ alice, bob }) => {
  const [elf, walker] = [alice.creature(), bob.permanent(...WALKER)];
  const ninja = alice.creature("2/2", "Ninjutsu {0}", { zone: "hand" });
  alice.attack([elf, walker]);
  bob.block();
  alice.activate(ninja);
  bob.effect("Destroy target planeswalker.", walker);
  expect([ninja.zone, ninja.attacking]).toEqual(["battlefield", false]);
});

test("506.3d, 508.4c, 508.4d: a creature that enters attacking after blocks is unblocked, whatever forbids attacking", ({
  alice,
  bob,
}) => {
  alice.attack(alice.creature());
  bob.block();
  alice.effect("Create a 0/4 white Wall creature token with defender that's tapped and attacking.");
  alice.effect("Each unblocked creature gets +1/+0 until end of turn.");
  expect(alice.card("Wall").power).toBe(1);
});

test("508.7, 508.7a, 508.7b, 508.7c: an attack is turned to any opponent, without attacking again or paying", ({
  game,
  alice,
  bob,
  carol,
}) => {
  const elf = alice.creature("2/2", "Whenever ~ attacks, you gain 1 life.");
  carol.put("battlefield", "Propaganda");
  alice.attack([elf, bob]);
  bob.effect(RESELECT, elf);
  bob.choose(true);
  expectIllegal(() => bob.choose(alice), "508.7c");
  bob.choose(carol);
  game.advanceTo("end of combat");
  expect([alice.life, bob.life, carol.life]).toEqual([21, 20, 18]);
});

test("508.4b: a creature isn't turned against a player who has left", ({ game, alice, bob, carol }) => {
  const elf = alice.creature();
  alice.attack([elf, bob]);
  alice.cast(alice.spell("Target attacking creature is now attacking target player."), { targets: [elf, carol] });
  carol.concede();
  game.advanceTo("end of combat");
  expect(bob.life).toBe(18);
});

test("508.6: you are attacking a player only while your creature attacks that player", ({
  game,
  alice,
  bob,
  carol,
}) => {
  game.initiative = carol;
  alice.put("battlefield", "Undercellar Sweep");
  const elf = alice.creature();
  const triggersAgainst = (attacked: typeof bob) => {
    alice.attack([elf, attacked]);
    return game.stack.length;
  };
  alice.effect(
    "After this main phase, there is an additional combat phase. Creatures you control gain vigilance until end of turn.",
  );
  expect([triggersAgainst(bob), triggersAgainst(carol)]).toEqual([0, 1]);
});

test("509.3c, 509.3d: an attacker that an effect blocks becomes blocked, but not by a creature", ({
  game,
  alice,
  bob,
}) => {
  const elf = alice.creature("2/2", WATCHFUL);
  alice.permanent("Enchantment", BY_A_CREATURE);
  alice.attack(elf);
  bob.block();
  bob.effect("Attacking creatures become blocked.");
  game.advanceTo("end of combat");
  expect([alice.life, alice.cards("hand"), bob.life]).toEqual([21, [], 20]);
});

test("509.4, 509.4b, 509.3d: a creature that enters blocking ignores evasion, and never blocked", ({
  game,
  alice,
  bob,
}) => {
  const bird = alice.creature("2/2", "Flying");
  alice.permanent("Enchantment", BY_A_CREATURE);
  bob.permanent("Enchantment", "Whenever a creature you control blocks, you gain 1 life.");
  alice.attack(bird);
  bob.block();
  bob.effect(SAPROLING, bird);
  game.advanceTo("end of combat");
  expect([bird.damage, alice.cards("hand").length, bob.life]).toEqual([1, 1, 20]);
});

test("506.3e, 509.4a: a creature doesn't enter blocking what attacks someone else", ({ alice, bob, carol }) => {
  const elf = alice.creature();
  alice.attack([elf, bob]);
  bob.block();
  carol.effect(SAPROLING, elf);
  expect(carol.card("Saproling").blocking).toBe(false);
});

test("511.3: creatures leave combat only when the end of combat step ends", ({ game, alice, bob }) => {
  const [elf, wall] = [alice.creature(), bob.creature("0/5")];
  alice.playCombat(elf, wall);
  expect([elf.attacking, wall.blocking]).toEqual([true, true]);
  game.advanceTo("postcombat main");
  expect([elf.attacking, wall.blocking]).toEqual([false, false]);
});
