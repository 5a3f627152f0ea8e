import { expect, size, test } from "../testing/kit.ts";

const BLINK = "Exile target creature, then return it to the battlefield under its owner's control.";

test("603.1, 603.2b, 603.3b: upkeep triggers go on the stack in turn order, each player's as they choose", ({
  game,
  alice,
  bob,
}) => {
  const text = "At the beginning of each upkeep, you gain 1 life.";
  const [hers, first, second] = [alice, bob, bob].map((player) => player.permanent("Enchantment", text));
  game.advanceTo("upkeep", bob);
  bob.choose([second, first]);
  expect(game.stack.map(({ source }) => source)).toEqual([hers, second, first]);
});

test("603.2: a land played from the hand isn't played from anywhere else", ({ game, alice, bob }) => {
  alice.put("battlefield", "Shadow of the Goblin");
  alice.permanent(
    "Enchantment",
    "You may play an additional land on each of your turns.\nYou may play lands from your graveyard.",
  );
  alice.play(alice.put("hand", "Mountain"));
  expect(game.stack).toEqual([]);
  alice.play(alice.put("graveyard", "Mountain"));
  game.resolveAll();
  expect(bob.life).toBe(19);
});

test("603.2d: two effects that each add a trigger make three, and add no reflexive trigger", ({ alice }) => {
  for (let made = 0; made < 2; made += 1) alice.put("battlefield", "Panharmonicon");
  alice.castAndResolve(
    alice.creature("2/2", "When this creature enters, mill a card. When you do, you gain 1 life.", { zone: "hand" }),
  );
  expect(alice.life).toBe(23);
});

test("603.2f: a card that nobody else sees doesn't trigger", ({ game, alice }) => {
  alice.creature("2/2", "When this creature enters, you gain 1 life.", { zone: "library" });
  alice.cast(alice.spell("Manifest the top card of your library."));
  game.resolve();
  expect(game.stack).toEqual([]);
});

test("603.2h, 603.5: a 'may' is decided on resolution, and once taken stops its ability for the turn", ({
  game,
  alice,
}) => {
  alice.permanent("Enchantment", "Whenever you cast a spell, you may gain 1 life. Do this only once each turn.");
  for (const answer of [false, true]) {
    alice.cast(alice.spell("Draw a card."));
    expect([game.stack.length, game.question]).toEqual([2, undefined]);
    game.resolveAll();
    alice.choose(answer);
  }
  alice.cast(alice.spell("Draw a card."));
  expect([game.stack.length, alice.life]).toEqual([1, 21]);
});

test("603.3a: an ability is controlled by whoever controlled its source when it triggered", ({ alice, bob }) => {
  const elf = alice.creature("2/2", "Whenever a player draws a card, you gain 1 life.");
  bob.effect("Draw a card. Gain control of target creature.", elf);
  expect([alice.life, bob.life, elf.controller]).toEqual([21, 20, bob]);
});

test("603.3c, 603.3d: a trigger can't take a mode that has no target, and with no target at all it is removed", ({
  game,
  alice,
}) => {
  const modal = "When this creature enters, choose one —\n• Destroy target artifact.\n• You gain 2 life.";
  alice.castAndResolve(alice.creature("2/2", modal, { zone: "hand" }));
  alice.cast(
    alice.creature("2/2", "When this creature enters, destroy target artifact. You gain 5 life.", { zone: "hand" }),
  );
  game.resolve();
  expect([alice.life, game.stack]).toEqual([22, []]);
});

test(
  "603.6c: a permanent that leaves the game with its owner leaves the battlefield, but doesn't die",
  ({ game, alice, bob }) => {
    alice.permanent(
      "Enchantment",
      "Whenever a creature leaves the battlefield, you gain 1 life.\nWhenever a creature dies, you gain 5 life.",
    );
    bob.creature();
    bob.concede();
    game.resolveAll();
    expect(alice.life).toBe(21);
  },
  { players: 3 },
);

test("603.6c, 603.10: a trigger 'from anywhere' looks at the card in the graveyard, and a dies trigger at the permanent", ({
  alice,
}) => {
  const elf = alice.creature(
    "2/2",
    "When ~ is put into a graveyard from anywhere, you gain 1 life.\nWhen this creature dies, you gain 5 life.",
  );
  alice.aura(elf, "Enchanted creature loses all abilities.");
  alice.effect("Destroy target creature.", elf);
  expect(alice.life).toBe(21);
});

test("603.6d, 614.1c, 614.1d: entering tapped and with counters is part of entering", ({ game, alice }) => {
  const elf = alice.creature(
    "0/0",
    "This creature enters tapped.\nThis creature enters with two +1/+1 counters on it.",
    { zone: "hand" },
  );
  alice.cast(elf);
  game.resolve();
  expect([size(elf), elf.tapped, game.stack]).toEqual(["2/2", true, []]);
});

test("603.7, 603.7b, 603.7d, 610.2: a spell's delayed trigger is the spell's, and triggers once", ({
  game,
  alice,
  bob,
}) => {
  const spell = bob.effect("At the beginning of the next end step, you gain 1 life.");
  game.advanceTo("end");
  expect([game.stack[0].source, game.stack[0].controller]).toEqual([spell, bob]);
  game.advanceTo("end", bob);
  expect([game.stack, alice.life, bob.life]).toEqual([[], 20, 21]);
});

test("603.7e: an ability's delayed trigger stays with the player who controlled the ability", ({
  game,
  alice,
  bob,
}) => {
  const elf = alice.creature("2/2", "{T}: At the beginning of the next end step, you gain 1 life.");
  alice.activateAndResolve(elf);
  bob.effect("Gain control of target creature.", elf);
  game.advanceTo("end");
  expect([game.stack[0].source, game.stack[0].controller]).toEqual([elf, alice]);
});

test("603.7f: a delayed trigger that a replacement effect makes belongs to the object with that effect", ({
  game,
  alice,
  bob,
}) => {
  const spell = bob.spell("You gain 1 life.\nRebound");
  bob.castAndResolve(spell);
  game.advanceTo("upkeep", bob);
  expect([game.stack[0].source, game.stack[0].controller, alice.life]).toEqual([spell, bob, 20]);
});

test("603.7g, 603.11, 607.2h: the trigger that comes of exerting is that creature's, and needs its own exerting", ({
  game,
  alice,
}) => {
  const text = "You may exert this creature as it attacks. When you do, you gain 1 life.";
  const [exerted, rested] = [alice.creature("2/2", text), alice.creature("2/2", text)];
  alice.attack(exerted, rested);
  alice.choose(true);
  alice.choose(false);
  expect(game.stack.map(({ source, controller }) => [source, controller])).toEqual([[exerted, alice]]);
});

test("603.7h: a delayed trigger for an ability's second resolution is made only then", ({ game, alice }) => {
  const text =
    "{0}: Draw a card. If this is the second time this ability has resolved this turn, you gain 1 life at the beginning of the next end step.";
  const relic = alice.permanent("Artifact", text);
  for (let used = 0; used < 3; used += 1) alice.activateAndResolve(relic);
  game.advanceTo("end");
  expect(game.stack.length).toBe(1);
});

test(
  "603.9, 603.10f: a player's loss triggers an ability whose source dies at the same time",
  ({ alice, bob }) => {
    alice.creature("1/1", "Whenever a player loses the game, you gain 5 life.");
    bob.life = 1;
    alice.effect("This spell deals 1 damage to each creature and each player.");
    expect([bob.lost, alice.life]).toEqual([true, 24]);
  },
  { players: 3 },
);

test("603.10b: a permanent sees itself phase out", ({ alice }) => {
  const imp = alice.creature("1/1", "Whenever this creature phases out, you gain 1 life.");
  alice.effect("Target creature phases out.", imp);
  expect([imp.phasedOut, alice.life]).toEqual([true, 21]);
});

test("603.10c: an Equipment sees itself become unattached, by moving or by being destroyed", ({ alice }) => {
  const [first, second] = [alice.creature(), alice.creature()];
  const text = "Whenever this Equipment becomes unattached from a permanent, destroy that permanent.\nEquip {0}";
  const graft = alice.permanent("Artifact — Equipment", text, { attachedTo: first });
  alice.activateAndResolve(graft, { targets: [second] });
  expect([first.zone, second.zone]).toEqual(["graveyard", "battlefield"]);
  alice.effect("Destroy target artifact.", graft);
  expect(second.zone).toBe("graveyard");
});

test("603.10e: a countered spell is looked at as it was on the stack", ({ alice, bob }) => {
  alice.permanent("Enchantment", "Whenever a spell you've cast is countered, you gain 1 life.");
  bob.permanent("Enchantment", "Whenever a spell or ability you control counters a spell, you gain 2 life.");
  const spell = alice.spell("Draw a card.");
  alice.cast(spell);
  bob.effect("Counter target spell.", spell);
  expect([alice.life, bob.life]).toEqual([21, 22]);
});

test("607.1, 607.2, 607.2a, 406.6: a permanent returns only the cards that it exiled itself", ({ alice, bob }) => {
  const [own, other] = [bob.creature(), bob.creature()];
  const jail = alice.permanent(
    "Artifact",
    "{0}: Exile target creature.\n{0}: Return all cards exiled with this artifact to their owners' hands.",
  );
  alice.activateAndResolve(jail, { ability: 0, targets: [own] });
  alice.effect("Exile target creature.", other);
  alice.activateAndResolve(jail, { ability: 1 });
  expect([own.zone, other.zone]).toEqual(["hand", "exile"]);
});

test("607.1a: an ability that an object grants itself is linked to its printed one", ({ alice, bob }) => {
  const elf = bob.creature();
  const text = `{0}: Return all cards exiled with this artifact to their owners' hands.\nAs long as you control a creature, this artifact has "{0}: Exile target creature."`;
  const jail = alice.permanent("Artifact", text);
  alice.creature();
  alice.activateAndResolve(jail, { ability: 1, targets: [elf] });
  alice.activateAndResolve(jail, { ability: 0 });
  expect(elf.zone).toBe("hand");
});

test("607.1b: abilities on the two faces of a card are linked", ({ alice, bob, defineFaces }) => {
  const elf = bob.creature();
  const front = {
    name: "Oak Cell",
    typeLine: "Artifact",
    text: "{0}: Exile target creature. Transform this artifact.",
  };
  const back = {
    name: "Open Cell",
    typeLine: "Artifact",
    text: "{0}: Return all cards exiled with this artifact to their owners' hands.",
  };
  const cell = alice.put("battlefield", defineFaces("transform", front, back));
  alice.activateAndResolve(cell, { targets: [elf] });
  alice.activateAndResolve(cell);
  expect(elf.zone).toBe("hand");
});

test("607.1c: one ability can be linked to itself", ({ alice, bob }) => {
  const relic = alice.permanent(
    "Artifact",
    "{0}: Exile target creature. You gain 1 life for each card exiled with this artifact.",
  );
  alice.effect("Exile target creature.", bob.creature());
  for (let used = 0; used < 2; used += 1) alice.activateAndResolve(relic, { targets: [bob.creature()] });
  expect(alice.life).toBe(23);
});

test("607.2b, 614.14: a permanent knows which cards its own replacement effect exiled", ({ alice, bob }) => {
  const text =
    "If a creature an opponent controls would die, exile it instead.\n{0}: You gain 1 life for each card exiled with this artifact.";
  const urn = alice.permanent("Artifact", text);
  alice.effect("Destroy target creature.", bob.creature());
  alice.effect("Exile target creature.", bob.creature());
  alice.activateAndResolve(urn);
  expect(alice.life).toBe(21);
});

test("607.2c: a permanent knows which creature it put onto the battlefield", ({ game, alice }) => {
  game.supplyMana();
  const [raised, bystander] = [alice.creature("2/2", "", { zone: "graveyard" }), alice.creature()];
  const servitude = alice.castAndResolve("Diabolic Servitude");
  alice.effect("Destroy target enchantment.", servitude);
  expect([raised.zone, bystander.zone]).toEqual(["exile", "battlefield"]);
});

test("607.2d, 614.12a: each permanent goes by its own choice, which is made before it enters", ({ game, alice }) => {
  const text = "As this artifact enters, choose a creature type.\nCreatures of the chosen type get +1/+1.";
  const elf = alice.creature();
  for (const type of ["Elf", "Goblin"]) {
    const banner = alice.permanent("Artifact", text, { zone: "hand" });
    alice.cast(banner);
    game.resolve();
    expect(banner.zone).toBe("stack");
    alice.choose(type);
  }
  expect(size(elf)).toBe("3/3");
});

test("607.2f, 607.2m, 614.12c: a permanent has only the ability of the anchor word chosen for it", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  alice.castAndResolve("Palace Siege");
  alice.choose("Dragons");
  alice.creature("2/2", "", { zone: "graveyard" });
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([bob.life, alice.cards("hand")]).toEqual([18, []]);
});

test("607.2k: a champion returns the creature that it exiled, and no other", ({ game, alice }) => {
  const [championed, other] = [alice.creature(), alice.creature()];
  alice.effect("Exile target creature.", other);
  const champion = alice.castAndResolve(alice.creature("4/4", "Champion a creature", { zone: "hand" }));
  alice.choose(true);
  alice.effect("Destroy target creature.", champion);
  expect([championed.zone, other.zone, game.stack]).toEqual(["battlefield", "exile", []]);
});

test("607.2q: a permanent knows the cards that were exiled to pay for its spell, until it leaves", ({ alice }) => {
  const fuel = alice.spell("Draw a card.", { zone: "graveyard" });
  const elf = alice.creature("2/2", "Delve\nThis creature gets +1/+1 for each card exiled with it.", {
    zone: "hand",
    cost: "{1}",
  });
  alice.castAndResolve(elf, { helpers: [fuel] });
  expect(size(elf)).toBe("3/3");
  alice.effect(BLINK, elf);
  expect(size(elf)).toBe("2/2");
});

test("607.5 example: abilities gained together are linked, but not to one gained apart", ({ alice, bob }) => {
  const slogger = bob.creature("4/5", "{0}, Exile the top card of your library: You gain 1 life.");
  const sisters = bob.creature(
    "7/5",
    "{0}: Exile target creature.\n{0}: Put a creature card exiled with this creature onto the battlefield under your control.",
  );
  const elemental = alice.creature(
    "3/4",
    "{0}: This creature gains all activated abilities of target creature until end of turn.",
  );
  const [milled, victim] = [alice.creature("2/2", "", { zone: "library" }), bob.creature()];
  alice.activateAndResolve(elemental, { ability: 0, targets: [slogger] });
  alice.activateAndResolve(elemental, { ability: 1 });
  alice.activateAndResolve(elemental, { ability: 0, targets: [sisters] });
  alice.activateAndResolve(elemental, { ability: 2, targets: [victim] });
  for (let used = 0; used < 2; used += 1) alice.activateAndResolve(elemental, { ability: 3 });
  expect([victim.zone, milled.zone]).toEqual(["battlefield", "exile"]);
});

test("603.10d: the player who loses control of a permanent controls its ability that sees so", ({ alice, bob }) => {
  const traitor = alice.creature("2/2", "When you lose control of this creature, you gain 2 life.");
  bob.effect("Gain control of target creature.", traitor);
  expect([alice.life, bob.life]).toEqual([22, 20]);
  alice.effect("Destroy target creature.", traitor);
  expect([alice.life, bob.life]).toEqual([22, 22]);
});

test("603.12a: a reflexive ability triggers once for a cost that is paid several times over", ({ game, alice }) => {
  game.supplyMana();
  alice.effect("You may pay {X}. When you do, you gain 1 life.");
  alice.choose(3);
  alice.choose(true);
  expect(alice.life).toBe(21);
});

test("603.1a: each mode targets a different player, so there are no more modes than players", ({
  game,
  alice,
  bob,
  carol,
}) => {
  const lich = alice.put("battlefield", "Vindictive Lich");
  const held = [bob, carol].map((player) => player.put("hand", "Forest"));
  alice.effect("Destroy target creature.", lich);
  expect(game.isLegal(() => alice.choose([0, 1, 2]))).toBe(false);
  alice.choose([1, 2]);
  alice.choose(bob);
  expect([...held.map(({ zone }) => zone), bob.life, carol.life]).toEqual(["graveyard", "hand", 20, 15]);
});

test("603.12a: paying several times triggers a reflexive ability once, and paying no times doesn't", ({
  game,
  alice,
}) => {
  game.supplyMana();
  alice.castFromHand("Intrepid Adversary");
  game.resolve();
  game.resolve();
  alice.choose(3);
  alice.choose(true);
  expect(game.stack.length).toBe(1);
  game.resolveAll();
  expect(size(alice.card("Intrepid Adversary"))).toBe("6/4");
  alice.castFromHand("Tainted Adversary");
  game.resolve();
  game.resolve();
  alice.choose(0);
  expect(game.stack.length).toBe(0);
});

test("603.12a: a reflexive ability triggers for each time that its event happened", ({ game, alice }) => {
  for (const name of ["Forest", "Grizzly Bears", "Island"]) alice.put("library", name);
  alice.cast(alice.spell("Mill three cards. When you mill a land card this way, you gain 2 life."));
  game.resolve();
  expect(game.stack.length).toBe(2);
  game.resolveAll();
  expect(alice.life).toBe(24);
});

test("603.11 example: each ability triggers for the first draw that its own object reveals", ({ game, alice }) => {
  alice.put("battlefield", "Rowen");
  alice.put("battlefield", "Primitive Etchings");
  for (const name of ["Grizzly Bears", "Island", "Forest"]) alice.put("library", name);
  alice.effect("Draw a card.");
  expect([alice.cards("hand").length, game.stack]).toEqual([2, []]);
  alice.effect("Draw a card.");
  expect(alice.cards("hand").length).toBe(3);
});

test("603.11, 121.9: a first draw that its player keeps hidden triggers nothing", ({ game, alice, bob }) => {
  const text =
    "You may reveal the first card you draw each turn as you draw it. Whenever you reveal a land card this way, you gain 2 life.";
  for (const player of [alice, bob]) {
    player.permanent("Enchantment", text);
    player.put("library", "Forest");
  }
  alice.effect("Each player draws a card.");
  alice.choose(false);
  bob.choose(true);
  game.resolveAll();
  expect([alice.life, bob.life]).toEqual([20, 22]);
});

test("607.5: a copied ability isn't linked to what its object exiled before it became a copy", ({ alice, bob }) => {
  const text = "{0}: Exile target creature.\n{0}: Return each card exiled with this creature to its owner's hand.";
  const [first, second] = [alice.creature("2/2", text), alice.creature("2/2", text)];
  const [early, late] = [bob.creature(), bob.creature()];
  alice.activateAndResolve(first, { ability: 0, targets: [early] });
  alice.effect("Target creature becomes a copy of another target creature.", first, second);
  alice.activateAndResolve(first, { ability: 0, targets: [late] });
  alice.activateAndResolve(first, { ability: 1 });
  expect([early.zone, late.zone]).toEqual(["exile", "hand"]);
});
