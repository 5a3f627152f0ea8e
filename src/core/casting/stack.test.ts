import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test("405.1, 405.2, 405.4, 405.5, 608.1: spells and abilities wait on the stack, and the last resolves first", ({
  game,
  alice,
  bob,
}) => {
  const spell = alice.spell("You gain 1 life.");
  const shrine = bob.permanent("Artifact", "{0}: You gain 2 life.");
  alice.cast(spell);
  bob.activate(shrine);
  expect(game.stack.map(({ kind, controller }) => [kind, controller])).toEqual([
    ["activated", bob],
    ["spell", alice],
  ]);
  game.resolve();
  expect([alice.life, bob.life, spell.zone]).toEqual([20, 22, "stack"]);
});

test("405.4, 602.2a: an artifact's ability on the stack is no artifact", ({ game, alice, bob }) => {
  alice.activate(alice.permanent("Artifact", "{0}: You gain 2 life."));
  expectIllegal(() => bob.cast(bob.spell("Counter target artifact spell."), { targets: [game.stack[0]] }), "601.2c");
});

test("405.6, 405.6a, 405.6b, 405.6f, 604.1: effects, static abilities and state-based actions don't wait on the stack", ({
  game,
  alice,
  bob,
}) => {
  const elf = bob.creature("1/1");
  alice.cast(alice.permanent("Enchantment", "All creatures get -1/-1.", { zone: "hand" }));
  game.resolve();
  expect([elf.zone, game.stack]).toEqual(["graveyard", []]);
});

test("405.6c, 605.1, 605.1a, 605.3, 605.3b: a mana ability and its other effect happen at once", ({ game, alice }) => {
  const rock = alice.permanent("Artifact", "{T}: Add {C}. You gain 1 life.");
  alice.activate(rock);
  expect([alice.manaPool, alice.life, game.stack, game.priority]).toEqual(["{C}", 21, [], alice]);
  expectIllegal(() => alice.activate(rock), "602.2b");
});

test("405.6d, 405.6e: playing a land and drawing for the turn don't use the stack", ({ game, alice, bob }) => {
  const land = alice.permanent("Land", "", { zone: "hand" });
  alice.play(land);
  expect([land.zone, game.stack]).toEqual(["battlefield", []]);
  game.advanceTo("draw", bob);
  expect([bob.cards("hand").length, game.stack]).toEqual([1, []]);
});

test(
  "405.6g, 405.6h: a player who concedes is gone at once, with their spells and permanents",
  ({ game, alice, bob }) => {
    const elf = bob.creature();
    bob.cast(bob.spell("Each opponent loses 5 life."));
    bob.concede();
    expect([elf.exists, game.stack, alice.life]).toEqual([false, [], 20]);
  },
  { players: 3 },
);

test("601.1a: leave to play cards covers a land and a spell", ({ alice }) => {
  const land = alice.permanent("Land", "", { zone: "library" });
  const elf = alice.creature("2/2", "", { zone: "library" });
  alice.effect("Exile the top two cards of your library. You may play those cards this turn.");
  alice.play(land);
  expect([land.zone, alice.castAndResolve(elf).zone]).toEqual(["battlefield", "battlefield"]);
});

test("601.2a: a spell is on the stack before its targets and costs are chosen", ({ alice }) => {
  const spell = alice.spell("As an additional cost to cast this spell, discard a card.\nYou gain 1 life.");
  expectIllegal(() => alice.cast(spell), "601.2h");
});

test("601.2d: damage is divided as the spell is cast, with at least 1 for each target", ({ game, alice, bob }) => {
  alice.cast(alice.spell("This spell deals 3 damage divided as you choose among one or two targets."), {
    targets: [alice, bob],
  });
  expectIllegal(
    () =>
      alice.choose([
        [alice, 0],
        [bob, 3],
      ]),
    "601.2d",
  );
  alice.choose([
    [alice, 1],
    [bob, 2],
  ]);
  game.resolve();
  expect([alice.life, bob.life]).toEqual([19, 18]);
});

test("601.2e, 601.6: a spell that its X makes forbidden is undone", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.permanent("Enchantment", "Noncreature spells with mana value 4 or greater can't be cast.");
  const spell = alice.spell("You gain X life.", { cost: "{X}" });
  expectIllegal(() => alice.cast(spell, { x: 4 }), "601.2e");
  alice.castAndResolve(spell, { x: 3 });
  expect(alice.life).toBe(23);
});

test("601.2f: increases come before reductions, and a minimum comes last", ({ alice }) => {
  alice.permanent("Artifact", "Spells you cast cost {2} less to cast.");
  alice.permanent("Artifact", "Spells cost {1} more to cast.");
  alice.castAndResolve(alice.spell("You gain 1 life.", { cost: "{G}" }), { mana: "{G}" });
  alice.put("battlefield", "Trinisphere");
  alice.castAndResolve(alice.spell("You gain 1 life.", { cost: "{G}" }), { mana: "{2}{G}" });
  expect(alice.life).toBe(22);
});

test("601.2i, 603.2, 603.3: a cast trigger goes above the spell, and the caster keeps priority", ({
  game,
  alice,
  bob,
}) => {
  bob.permanent("Enchantment", "Whenever an opponent casts a spell, you gain 1 life.");
  alice.cast(alice.spell("Draw a card."));
  expect([game.stack.map(({ kind }) => kind), game.priority, bob.life]).toEqual([["triggered", "spell"], alice, 20]);
});

test("601.3, 604.6: a card is cast only from where something allows it", ({ alice }) => {
  const plain = alice.creature("2/2", "", { zone: "graveyard" });
  const crawler = alice.creature("2/2", "You may cast this card from your graveyard.", { zone: "graveyard" });
  expectIllegal(() => alice.cast(plain), "601.3");
  expect(alice.castAndResolve(crawler).zone).toBe("battlefield");
});

test("601.3c: a spell that has flash for an extra cost is cast late only by paying it", ({ game, alice }) => {
  const rite = alice.spell(
    "You may cast this spell as though it had flash if you pay {2} more to cast it.\nYou gain 1 life.",
    { type: "Sorcery" },
  );
  game.advanceTo("end");
  expect(game.isLegal(() => alice.cast(rite))).toBe(false);
  alice.castAndResolve(rite, { mana: "{2}" });
  expect(alice.life).toBe(21);
});

test("601.3d, 601.6a: a spell that has flash on a condition keeps it while its cost ends the condition", ({
  game,
  alice,
}) => {
  const text =
    "This spell has flash as long as you control an artifact.\nAs an additional cost to cast this spell, sacrifice a permanent.";
  const elf = alice.creature("2/2", text, { zone: "hand" });
  game.advanceTo("end");
  expectIllegal(() => alice.cast(elf), "601.3");
  alice.permanent("Artifact");
  expect(alice.castAndResolve(elf).zone).toBe("battlefield");
});

test("601.5: a target may be chosen with the kicker that allows it in mind", ({ alice, bob }) => {
  const elf = bob.creature();
  const spell = alice.spell(
    "Kicker—Sacrifice a land.\nYou gain 1 life. If this spell was kicked, destroy target creature.",
  );
  alice.permanent("Land");
  alice.castAndResolve(spell, { kicked: true, targets: [elf] });
  expect(elf.zone).toBe("graveyard");
});

const SHARED_AIM = "deals 1 damage to any target and 1 damage to target player of an opponent's choice.";

test(
  "601.7, 601.7a, 601.7b: the caster picks their own target, and then which opponent picks the other",
  ({ game, alice, bob, carol }) => {
    alice.cast(alice.spell(`This spell ${SHARED_AIM}`));
    alice.choose(bob);
    alice.choose(carol);
    carol.choose(alice);
    game.resolve();
    expect([alice.life, bob.life, carol.life]).toEqual([19, 19, 20]);
  },
  { players: 3 },
);

test(
  "602.3, 602.3a, 602.3b: an opponent picks a target of an activated ability, after its controller",
  ({ game, alice, bob, carol }) => {
    alice.activate(alice.creature("1/3", `{T}: This creature ${SHARED_AIM}`));
    alice.choose(carol);
    alice.choose(bob);
    bob.choose(carol);
    game.resolve();
    expect(carol.life).toBe(18);
  },
  { players: 3 },
);

test("601.8, 602.4: what alters costs doesn't reach a spell that is already on the stack", ({ game, alice, bob }) => {
  const tax = bob.permanent("Artifact", "Flash\nSpells cost {1} more to cast.", { zone: "hand" });
  const second = bob.permanent("Artifact", "Spells cost {1} more to cast.", { zone: "graveyard" });
  alice.addMana("{2}");
  alice.cast(alice.spell("You gain 1 life."));
  bob.cast(tax);
  game.resolve();
  bob.activateAndResolve(
    bob.permanent("Land", "{T}: Return target artifact card from your graveyard to the battlefield."),
    { targets: [second] },
  );
  expect([alice.life, alice.manaPool]).toEqual([21, "{C}{C}"]);
});

test("602.1, 602.1b, 602.2: only its controller activates an ability, unless its instructions say otherwise", ({
  alice,
  bob,
}) => {
  expectIllegal(() => bob.activate(alice.permanent("Artifact", "{0}: You gain 1 life.")), "602.2");
  bob.activateAndResolve(alice.permanent("Artifact", "Pay 1 life: Draw a card. Any player may activate this ability."));
  expect([bob.life, bob.cards("hand").length]).toEqual([19, 1]);
});

test("602.1c, 602.5, 603.2a: a ban on activating stops activated abilities and no triggered one", ({ alice }) => {
  const elf = alice.creature("2/2", "{0}: You gain 5 life.\nWhenever you cast a spell, you gain 1 life.");
  alice.aura(elf, "Enchanted creature's activated abilities can't be activated.");
  expectIllegal(() => alice.activate(elf), "602.5");
  alice.effect("Draw a card.");
  expect(alice.life).toBe(21);
});

test("602.2a: a card is revealed when its ability is activated from the hand", ({ alice }) => {
  const card = alice.creature("2/2", "Cycling {0}", { zone: "hand" });
  alice.activateAndResolve(card);
  expect(alice.revealed).toEqual([card.name]);
});

test("602.2b: an ability has its X and targets announced and its total cost paid, as a spell does", ({
  alice,
  bob,
}) => {
  bob.permanent("Artifact", "Activated abilities cost {2} more to activate unless they're mana abilities.");
  const wand = alice.permanent("Artifact", "{X}: Target player loses X life.");
  alice.activateAndResolve(wand, { x: 3, targets: [bob], mana: "{5}" });
  expect(bob.life).toBe(17);
});

test("602.5a: a new creature can't pay {T} without haste", ({ alice }) => {
  const [slow, quick] = ["", "Haste\n"].map((haste) =>
    alice.creature("2/2", `${haste}{T}: You gain 1 life.`, { summoningSick: true }),
  );
  expectIllegal(() => alice.activate(slow), "602.5a");
  alice.activateAndResolve(quick);
  expect(alice.life).toBe(21);
});

test("602.5c: a limit on an acquired ability is kept for each card that it came from", ({ game, alice }) => {
  const ooze = alice.put("battlefield", "Necrotic Ooze");
  for (const body of ["1/1", "2/2"])
    alice.creature(body, "{0}: You gain 1 life. Activate only once each turn.", { zone: "graveyard" });
  alice.activateAndResolve(ooze, { ability: 0 });
  expect(game.isLegal(() => alice.activate(ooze, { ability: 0 }))).toBe(false);
  alice.activateAndResolve(ooze, { ability: 1 });
  expect(alice.life).toBe(22);
});

test("602.5d: an ability activated as a sorcery needs an empty stack", ({ game, alice }) => {
  const shrine = alice.permanent("Artifact", "{0}: You gain 1 life. Activate only as a sorcery.");
  alice.activate(shrine);
  expect(game.isLegal(() => alice.activate(shrine))).toBe(false);
});

test("602.5e: a mana ability activated as an instant can't be used while a spell is being cast", ({ game, alice }) => {
  const gem = alice.permanent("Artifact", "{T}: Add {C}. Activate only as an instant.");
  const spell = alice.spell("You gain 1 life.", { cost: "{1}" });
  expect(game.isLegal(() => alice.cast(spell))).toBe(false);
  alice.activate(gem);
  expect(alice.castAndResolve(spell).zone).toBe("graveyard");
});

test("604.5: a spell's own static ability works on the stack", ({ alice, bob }) => {
  const elf = alice.creature("2/2", "This spell can't be countered.", { zone: "hand" });
  alice.cast(elf);
  bob.effect("Counter target spell.", elf);
  expect(elf.zone).toBe("battlefield");
});

test("605.1a, 605.5, 605.5a, 605.5b: what adds mana but is no mana ability uses the stack", ({ game, alice }) => {
  alice.activate(alice.permanent("Planeswalker — Koth", "+1: Add {R}.", { loyalty: 3 }));
  alice.activate(alice.permanent("Artifact", "{T}: Target player adds {C}."), { targets: [alice] });
  alice.activate(alice.permanent("Artifact", "{T}: Add {C}. Draw a card."));
  alice.permanent("Enchantment", "Whenever you cast a spell, add {G}.");
  alice.cast(alice.spell("Add {B}."));
  expect([game.stack.length, alice.manaPool]).toEqual([5, ""]);
});

test("605.1b, 605.4, 605.5a: of the abilities that tapping for mana triggers, only one that adds mana skips the stack", ({
  game,
  alice,
}) => {
  alice.permanent(
    "Enchantment",
    "Whenever you tap a land for mana, add {G}.\nWhenever you tap a land for mana, you gain 1 life.",
  );
  alice.activate(alice.permanent("Land", "{T}: Add {C}."));
  expect([alice.manaPool, game.stack.length, alice.life]).toEqual(["{G}{C}", 1, 20]);
});

test("605.3c: a mana ability can't help to pay for itself", ({ game, alice }) => {
  const engine = alice.permanent("Artifact", "{1}: Add {C}{C}.");
  expect(game.isLegal(() => alice.activate(engine))).toBe(false);
});

test("606.1, 606.2, 606.3, 606.4, 606.6: one loyalty ability a turn, at sorcery speed, paid with counters that are there", ({
  game,
  alice,
}) => {
  const [walker, other] = ["Jace", "Koth"].map((type) =>
    alice.permanent(`Planeswalker — ${type}`, "+2: You gain 1 life.\n−4: Draw a card.", { loyalty: 3 }),
  );
  expectIllegal(() => alice.activate(walker, { ability: 1 }), "606.6");
  alice.activate(walker, { ability: 0 });
  expect(walker.counters("loyalty")).toBe(5);
  expectIllegal(() => alice.activate(other, { ability: 0 }), "606.3");
  game.resolve();
  expectIllegal(() => alice.activate(walker, { ability: 1 }), "606.3");
});

test("608.2, 608.2c, 608.2n, 609.1, 610.1: instructions are followed once and in order, and then the card is put away", ({
  alice,
}) => {
  const spell = alice.effect("Mill two cards. You gain 1 life for each card in your graveyard.");
  expect([alice.life, spell.zone]).toEqual([22, "graveyard"]);
});

test("608.2a: an ability whose intervening 'if' has become false does nothing", ({ game, alice }) => {
  const relic = alice.permanent("Artifact");
  alice.permanent("Enchantment", "At the beginning of your end step, if you control an artifact, you gain 1 life.");
  game.advanceTo("end");
  alice.effect("Destroy target artifact.", relic);
  expect(alice.life).toBe(20);
});

test("608.2i example: a creature that attacked counts although it is no longer a creature", ({ game, alice }) => {
  const cub = alice.creature();
  alice.playCombat(cub);
  alice.permanent(
    "Enchantment — Aura",
    "Enchant permanent\nEnchanted permanent is an artifact and loses all other card types.",
    { attachedTo: cub },
  );
  game.advanceTo("postcombat main");
  alice.castAndResolve("Search Party Captain", { mana: "{2}{W}" });
  expect(cub.is("creature")).toBe(false);
});

test("608.2m: a spell that leaves the stack as it resolves goes on resolving", ({ alice }) => {
  const spell = alice.effect("Exile ~. You gain 2 life.");
  expect([spell.zone, alice.life]).toEqual(["exile", 22]);
});

test("608.2p: an ability that waits for a final chapter triggers once it has resolved", ({ game, alice, bob }) => {
  alice.permanent(
    "Enchantment",
    "Whenever the final chapter ability of a Saga you control resolves, each opponent loses 2 life.",
  );
  alice.castAndResolve(alice.permanent("Enchantment — Saga", "I, II — You gain 1 life.", { zone: "hand" }));
  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main", alice);
  expect([alice.life, bob.life, game.stack.length]).toEqual([21, 20, 1]);
  game.resolveAll();
  expect([alice.life, bob.life]).toEqual([22, 18]);
});

test("608.3, 608.3a: a permanent spell enters under its controller, who need not own it", ({ alice, bob }) => {
  const elf = alice.creature("2/2", "", { zone: "hand" });
  alice.cast(elf);
  bob.effect("Gain control of target spell.", elf);
  expect([elf.zone, elf.controller]).toEqual(["battlefield", bob]);
});

test("608.3b, 608.3c: an Aura enters on its target, and goes to the graveyard if that is gone", ({ alice }) => {
  const [kept, lost] = [alice.creature(), alice.creature()];
  const [first, second] = [0, 1].map(() => alice.permanent("Enchantment — Aura", "Enchant creature", { zone: "hand" }));
  alice.castAndResolve(first, { targets: [kept] });
  alice.cast(second, { targets: [lost] });
  alice.effect("Destroy target creature.", lost);
  expect([first.attachedTo, second.zone]).toEqual([kept, "graveyard"]);
});

test("608.3f: a copy of a permanent spell becomes a token that wasn't created", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever you create a token, you gain 1 life.");
  const elf = alice.creature("2/2", "", { zone: "hand" });
  alice.cast(elf);
  alice.effect("Copy target creature spell you control.", elf);
  expect([tokens(alice).length, alice.life]).toEqual([1, 20]);
});

test("608.3g: a dashed creature's delayed trigger is made as it enters, and outlasts its abilities", ({
  game,
  alice,
}) => {
  const elf = alice.castAndResolve(alice.creature("2/2", "Dash {0}", { zone: "hand" }), { using: "dash" });
  alice.aura(elf, "Enchanted creature loses all abilities.");
  game.advanceTo("end");
  game.resolveAll();
  expect(elf.zone).toBe("hand");
});

test("609.4: attacking as though without defender doesn't take defender away", ({ alice, bob }) => {
  const wall = alice.creature("2/4", "Defender");
  alice.effect("Target creature can attack this turn as though it didn't have defender.", wall);
  alice.playCombat(wall);
  expect([bob.life, wall.has("defender")]).toEqual([18, true]);
});

test("609.4a: two 'as though' effects both apply to one spell", ({ game, alice }) => {
  alice.permanent("Artifact", "You may cast spells as though they had flash.");
  alice.permanent("Artifact", "You may spend mana as though it were mana of any color.");
  game.advanceTo("end");
  const elf = alice.creature("2/2", "", { zone: "hand", cost: "{G}" });
  expect(alice.castAndResolve(elf, { mana: "{R}" }).zone).toBe("battlefield");
});

test("609.4b: mana spent as though it were another color was still its own", ({ alice }) => {
  alice.permanent("Artifact", "You may spend mana as though it were mana of any color.");
  alice.castAndResolve(
    alice.spell(
      "If {G} was spent to cast this spell, you gain 1 life. If {R} was spent to cast this spell, you gain 2 life.",
      { cost: "{G}" },
    ),
    { mana: "{R}" },
  );
  expect(alice.life).toBe(22);
});

test("610.5: a spell that is granted convoke has it while it is being cast", ({ alice }) => {
  alice.permanent("Enchantment", "Instant spells you cast have convoke.");
  const elf = alice.creature();
  alice.castAndResolve(alice.spell("You gain 1 life.", { cost: "{1}" }), { helpers: [elf] });
  expect([elf.tapped, alice.life]).toEqual([true, 21]);
});

test("702.51a convoke: a spell that even every creature couldn't pay for is refused outright", ({ alice }) => {
  for (let made = 0; made < 9; made += 1) alice.creature();
  expectIllegal(() => alice.cast(alice.spell("Convoke\nYou gain 1 life.", { cost: "{10}" })), "601.2h");
});

test("106.6: mana for spells cast from exile pays for one, and for no other", ({ game, alice, bob }) => {
  alice.put("library", "Forest");
  const shock = alice.put("library", "Shock");
  const watch = alice.castAndResolve("Interdimensional Web Watch", { mana: "{4}" });
  alice.activate(watch);
  alice.choose([["R", 2]]);
  const held = alice.put("hand", "Shock");
  expect(game.isLegal(() => alice.cast(held, { targets: [bob] }))).toBe(false);
  alice.castAndResolve(shock, { targets: [bob] });
  expect(bob.life).toBe(18);
});

test("113.6e: a spell that has cascade on a condition has it on the stack", ({ game, alice }) => {
  game.supplyMana();
  for (const type of ["Land", "Artifact", "Enchantment", "Sorcery"]) alice.permanent(type, "", { zone: "graveyard" });
  alice.castFromHand("Bloodbraid Marauder");
  expect(game.stack.map(({ kind }) => kind)).toEqual(["triggered", "spell"]);
});

test("601.3f, 406.3b: leave to cast spells from exile doesn't reach a card that the player can't look at", ({
  game,
  alice,
  bob,
  defineData,
}) => {
  const exiled = { ref: "all", filter: { zone: "exile" } };
  const leave = {
    kind: "static",
    affects: exiled,
    changes: [{ change: "rule", rule: "may play", spell: { types: ["instant"] } }],
  };
  bob.put("battlefield", defineData("Open Vault", { types: ["artifact"], abilities: [leave] }));
  const [hidden, shown] = [alice.spell("Draw a card.\nForetell {0}"), alice.spell("Draw a card.", { zone: "exile" })];
  alice.spend("{2}", () => alice.use(hidden, "foretell"));
  expect([hidden, shown].map((card) => game.isLegal(() => bob.cast(card)))).toEqual([false, true]);
});

test("606.5 example: loyalty costs are added up before any counter is put on or removed", ({ alice }) => {
  alice.put("battlefield", "Carth the Lion");
  const [rising, falling] = ["Jace", "Koth"].map((type) =>
    alice.permanent(`Planeswalker — ${type}`, "+1: You gain 1 life.\n−4: You gain 4 life.", { loyalty: 3 }),
  );
  alice.activateAndResolve(rising, { ability: 0 });
  alice.activate(falling, { ability: 1 });
  expect([rising.counters("loyalty"), falling.zone]).toEqual([5, "graveyard"]);
});

test("608.3d: a mutating spell merges with its target, and doesn't enter", ({ alice }) => {
  const elf = alice.creature();
  alice.permanent("Enchantment", "Whenever a creature enters, you gain 1 life.");
  alice.castAndResolve(alice.creature("4/4 Beast", "Mutate {0}", { zone: "hand" }), {
    using: "mutate",
    targets: [elf],
  });
  alice.choose("top");
  expect([size(elf), alice.life]).toEqual(["4/4", 20]);
});
