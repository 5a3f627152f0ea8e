import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test("108.2, 108.2b, 111.1, 111.6, 200.3, 205.2c: a token is a permanent with types, but no card", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever a creature card is put into your graveyard from anywhere, you gain 1 life.");
  alice.effect("Create a 1/1 white Soldier creature token.");
  alice.creature();
  alice.effect("Destroy all creatures.");
  expect([alice.life, tokens(alice)]).toEqual([21, []]);
});

test("108.3, 110.2, 110.2a, 701.8a: a card enters under the player who puts it there, and goes back to its owner's graveyard", ({
  alice,
  bob,
}) => {
  const elf = bob.creature("2/2", "", { zone: "graveyard" });
  alice.effect("Put target creature card from a graveyard onto the battlefield under your control.", elf);
  expect([elf.owner, elf.controller]).toEqual([bob, alice]);
  alice.effect("Destroy target creature.", elf);
  expect(bob.cards("graveyard")).toEqual([elf.name]);
});

test("108.4, 108.4a, 109.4, 113.6b, 701.2a: a card in a graveyard has no controller, so its owner uses its ability", ({
  alice,
  bob,
}) => {
  const text = "{0}: Return this card from your graveyard to your hand.";
  const elf = bob.creature("2/2", text, { controller: alice });
  expectIllegal(() => alice.activate(elf));
  elf.destroy();
  expectIllegal(() => alice.activate(elf));
  expect(bob.activateAndResolve(elf).zone).toBe("hand");
});

test("109.2, 109.2a, 109.2b, 115.2: a type alone means a permanent, and 'card' or 'spell' says otherwise", ({
  alice,
  bob,
}) => {
  const [live, dead, cast] = [
    alice.creature(),
    alice.creature("2/2", "", { zone: "graveyard" }),
    alice.creature("2/2", "", { zone: "hand" }),
  ];
  alice.cast(cast);
  const reach = (text) => [live, dead, cast].map((target) => bob.canCast(bob.spell(text), { targets: [target] }));
  expect(reach("Exile target creature.")).toEqual([true, false, false]);
  expect(reach("Exile target creature card from a graveyard.")).toEqual([false, true, false]);
  expect(reach("Counter target creature spell.")).toEqual([false, false, true]);
});

test("109.2c, 120.1, 120.2, 120.2b, 701.10g: a source can be in any zone", ({ alice, bob }) => {
  alice.permanent(
    "Enchantment",
    "If a red source you control would deal damage to a player, it deals double that damage to that player instead.",
  );
  alice.activateAndResolve(
    alice.creature("1/1", "Discard this card: It deals 2 damage to any target.", { zone: "hand", cost: "{R}" }),
    { targets: [bob] },
  );
  expect(bob.life).toBe(16);
});

test("109.3, 110.5, 110.5a, 110.5b: status and controller aren't characteristics, so a copy doesn't take them", ({
  alice,
  bob,
}) => {
  const model = bob.creature("3/3", "", { tapped: true });
  alice.effect("Create a token that's a copy of target creature.", model);
  const [copy] = tokens(alice);
  expect([size(copy), copy.tapped, copy.faceDown, copy.phasedOut]).toEqual(["3/3", false, false, false]);
});

test("109.4a, 113.4: a mana ability uses no stack, and gives its mana to the player who activates it", ({
  game,
  alice,
  bob,
}) => {
  alice.activate(bob.permanent("Land — Forest", "", { controller: alice }));
  expect([alice.manaPool, bob.manaPool, game.stack]).toEqual(["{G}", "", []]);
});

test("109.4b, 109.5, 113.8: 'you' is who activated or controlled the trigger, but a static ability's current controller", ({
  alice,
  bob,
}) => {
  const text =
    "{0}: You gain 1 life.\nWhenever this creature becomes tapped, you gain 2 life.\nOther creatures you control get +1/+1.";
  const [lord, mine, theirs] = [alice.creature("2/2", text), alice.creature(), bob.creature()];
  alice.activate(lord);
  bob.effect("Tap target creature. Gain control of that creature.", lord);
  expect([alice.life, bob.life, size(mine), size(theirs)]).toEqual([23, 20, "2/2", "3/3"]);
});

test("110.2b, 112.2: a stolen permanent spell enters under the thief, who holds it only by that effect", ({
  game,
  alice,
  bob,
  carol,
}) => {
  game.supplyMana();
  const elf = alice.creature("2/2", "", { zone: "hand" });
  carol.life = 20;
  alice.cast(elf);
  bob.castAndResolve("Aethersnatch", { targets: [elf] });
  expect([elf.zone, elf.owner, elf.controller]).toEqual(["battlefield", alice, bob]);
  bob.concede();
  expect([elf.zone, elf.controller]).toEqual(["battlefield", alice]);
});

test("110.1, 110.3, 112.3, 208.1, 302.4c: a spell and a permanent are their card, as effects modify it", ({
  game,
  alice,
  bob,
}) => {
  const elf = alice.creature("2/3", "", { zone: "hand", cost: "{0}" });
  alice.permanent("Enchantment", "Creatures you control get +1/+1.");
  alice.cast(elf);
  bob.cast(bob.spell("Target spell becomes red."), { targets: [elf] });
  game.resolve();
  expect([elf.colors, size(elf)]).toEqual([["R"], "2/3"]);
  game.advanceTo("upkeep", bob);
  expect([elf.zone, size(elf)]).toEqual(["battlefield", "3/4"]);
});

test("110.4, 110.4a, 304.4, 307.4: an instant or sorcery is no permanent card, and can't enter", ({ alice }) => {
  const cards = ["Kindred Enchantment — Elf", "Land", "Instant", "Sorcery"].map((type) =>
    alice.permanent(type, "", { zone: "graveyard" }),
  );
  const regrow = alice.spell("Return target permanent card from your graveyard to your hand.");
  expect(cards.map((card) => alice.canCast(regrow, { targets: [card] }))).toEqual([true, true, false, false]);
  alice.effect("Return all cards from your graveyard to the battlefield.");
  expect(cards.map(({ zone }) => zone)).toEqual(["battlefield", "battlefield", "graveyard", "graveyard"]);
});

test("110.4b: an artifact is a permanent spell, and an instant isn't", ({ alice, bob }) => {
  const [relic, trick] = [alice.permanent("Artifact", "", { zone: "hand" }), alice.spell("You gain 1 life.")];
  for (const card of [relic, trick]) alice.cast(card);
  const counter = bob.spell("Counter target permanent spell.");
  expect([relic, trick].map((card) => bob.canCast(counter, { targets: [card] }))).toEqual([true, false]);
});

test("110.4c: a permanent with no types stays on the battlefield", ({ alice }) => {
  const elf = alice.creature("2/2", "This creature isn't a creature.");
  alice.effect("Tap target permanent.", elf);
  expect([elf.is("creature"), elf.zone, elf.tapped]).toEqual([false, "battlefield", true]);
});

test("110.5c example: a permanent stays flipped through copy effects that have no use for it", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const mimic = alice.put("battlefield", "Dimir Doppelganger");
  const become = (name, ability) =>
    alice.activateAndResolve(mimic, { ability, targets: [bob.put("graveyard", name)] }).name;
  become("Jushi Apprentice", 0);
  for (let held = 0; held < 8; held++) alice.put("hand", "Wastes");
  expect(alice.activateAndResolve(mimic, { ability: 0 }).name).toBe("Tomoya the Revealer");
  expect(become("Runeclaw Bear", 1)).toBe("Runeclaw Bear");
  expect(become("Akki Lavarunner", 0)).toBe("Tok-Tok, Volcano Born");
});

test("110.5d, 122.2, 701.13a: a card that leaves the battlefield has no status and no counters", ({ alice }) => {
  const elf = alice.creature("2/2", "When the last +1/+1 counter is removed from this creature, you gain 1 life.", {
    tapped: true,
    counters: { "+1/+1": 1 },
  });
  alice.effect("Exile target creature.", elf);
  expect([elf.zone, elf.tapped, elf.counters("+1/+1"), alice.life]).toEqual(["exile", false, 0, 20]);
});

test("109.1, 112.1, 112.1a, 701.6a, 701.6b: a copy is a spell too, and a countered spell does nothing and refunds nothing", ({
  game,
  alice,
  bob,
}) => {
  const spell = alice.spell("You gain 1 life.", { cost: "{W}" });
  alice.spend("{W}", () => alice.cast(spell));
  alice.cast(alice.spell("Copy target instant spell."), { targets: [spell] });
  game.resolve();
  expect(game.stack.map(({ kind }) => kind)).toEqual(["spell", "spell"]);
  bob.effect("Counter all other spells.");
  expect([spell.zone, alice.life, alice.manaPool]).toEqual(["graveyard", 20, ""]);
});

test("112.1b, 112.2a: a copy of a card is cast as a spell that the copier owns", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "Whenever you cast a spell, you gain 1 life.");
  const card = bob.spell("You gain 5 life.", { zone: "graveyard" });
  alice.cast(
    alice.spell(
      "Exile target instant card from a graveyard and copy it. You may cast the copy without paying its mana cost.",
    ),
    { targets: [card] },
  );
  game.resolve();
  game.resolve();
  alice.choose(true);
  expect([game.stack[1].kind, game.stack[1].source.owner]).toEqual(["spell", alice]);
  game.resolveAll();
  expect(alice.life).toBe(27);
});

test("114.1, 114.2, 114.3, 114.4, 114.5, 109.4c, 113.6p: an emblem works from the command zone for the player who gets it", ({
  alice,
  bob,
}) => {
  const [mine, theirs] = [alice.creature(), bob.creature()];
  alice.castAndResolve(alice.spell('Target opponent gets an emblem with "Creatures you control get +1/+1."'), {
    targets: [bob],
  });
  const [emblem] = bob.emblems;
  expect([emblem.zone, emblem.owner, emblem.colors, emblem.manaValue, size(mine), size(theirs)]).toEqual([
    "command",
    bob,
    [],
    0,
    "2/2",
    "3/3",
  ]);
  alice.effect("Exile all permanents.");
  expect(emblem.zone).toBe("command");
});
