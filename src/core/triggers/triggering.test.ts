import { expect, test } from "../testing/kit.ts";

test("603.2c example: one spell that destroys three lands triggers three times", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "Whenever a land is put into a graveyard from the battlefield, you gain 1 life.");
  for (const owner of [alice, bob, bob]) owner.permanent("Land");
  alice.cast(alice.spell("Destroy all lands."));
  game.resolve();
  expect(game.stack.length).toBe(3);
});

test("603.2e example: entering tapped isn't becoming tapped", ({ game, alice }) => {
  const text = "This creature enters tapped.\nWhenever this creature becomes tapped, you gain 1 life.";
  const beast = alice.creature("1/1", text, { zone: "hand" });
  alice.cast(beast);
  game.resolve();
  alice.cast(alice.spell("Tap target creature."), { targets: [beast] });
  game.resolve();
  expect(game.stack.length).toBe(0);
  alice.cast(alice.spell("Untap target creature."), { targets: [beast] });
  game.resolve();
  alice.cast(alice.spell("Tap target creature."), { targets: [beast] });
  game.resolve();
  expect(game.stack.length).toBe(1);
});

test("603.2g example: prevented damage triggers nothing", ({ game, alice, bob }) => {
  const beast = alice.creature("1/5", "Whenever this creature is dealt damage, you gain 1 life.");
  alice.cast(alice.spell("Prevent the next 2 damage that would be dealt to target nonartifact creature this turn."), {
    targets: [beast],
  });
  game.resolve();
  bob.cast(bob.spell("This spell deals 2 damage to any target."), { targets: [beast] });
  game.resolve();
  expect(game.stack.length).toBe(0);
  bob.cast(bob.spell("This spell deals 2 damage to any target."), { targets: [beast] });
  game.resolve();
  expect(game.stack.length).toBe(1);
});

test("603.4 example: an intervening 'if' is checked on triggering and again on resolving", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "At the beginning of your upkeep, if you have 33 or more life, you win the game.");
  const upkeepAt = (life: number) => {
    game.advanceTo("upkeep", bob);
    alice.life = life;
    game.advanceTo("upkeep", alice);
    return game.stack.length;
  };
  expect([upkeepAt(32), upkeepAt(33)]).toEqual([0, 1]);
  bob.cast(bob.spell("Target player loses 1 life."), { targets: [alice] });
  game.resolve();
  game.resolve();
  expect(game.over).toBe(false);
  upkeepAt(33);
  game.resolve();
  expect(game.winner).toBe(alice);
});

test("603.6b example: enters triggers see a permanent with continuous effects applied", ({ game, alice }) => {
  alice.permanent("Enchantment", "All lands are 1/1 creatures that are still lands.");
  alice.permanent("Enchantment", "Whenever a creature enters, you gain 1 life.");
  alice.play(alice.permanent("Land", "", { zone: "hand" }));
  game.resolveAll();
  alice.permanent("Enchantment", "All creatures lose all abilities.");
  alice.cast(alice.creature("1/1", "When this creature enters, you gain 10 life.", { zone: "hand" }));
  game.resolve();
  game.resolveAll();
  expect(alice.life).toBe(22);
});

test("603.8 example: a state trigger sees a moment mid-spell, and waits while it is on the stack", ({
  game,
  alice,
  bob,
}) => {
  const refill = alice.spell("Discard your hand, then draw that many cards.");
  const last = alice.spell("You gain 1 life.");
  alice.permanent("Enchantment", "Whenever you have no cards in hand, draw a card.");
  alice.cast(refill);
  game.resolve();
  expect([last.zone, alice.cards("hand").length, game.stack.length]).toEqual(["graveyard", 1, 1]);
  bob.cast(bob.spell("Target player discards a card."), { targets: [alice] });
  game.resolve();
  expect([alice.cards("hand").length, game.stack.length]).toEqual([0, 1]);
});

test("Guardian Project draws once for a creature blinked in response", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Guardian Project");
  const bears = alice.castFromHand("Grizzly Bears");
  game.resolve();
  alice.castAndResolve("Cloudshift", { targets: [bears] });
  expect(alice.cards("hand").length).toBe(1);
});

test("Selvala lets the entering creature's controller draw", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Selvala, Heart of the Wilds");
  alice.castAndResolve("Hill Giant");
  alice.choose(true);
  alice.castAndResolve("Hill Giant");
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([1, 0]);
});

test("Welcoming Vampire sees a creature's boosted power", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Welcoming Vampire");
  alice.put("battlefield", "Glorious Anthem");
  alice.castAndResolve("Grizzly Bears");
  expect(alice.cards("hand").length).toBe(0);
  alice.castAndResolve("Raise the Alarm");
  alice.castAndResolve("Raise the Alarm");
  expect(alice.cards("hand").length).toBe(1);
});

test("Dimir Aqueduct alone returns itself", ({ game, alice }) => {
  game.supplyMana();
  const aqueduct = alice.put("hand", "Dimir Aqueduct");
  alice.play(aqueduct);
  game.resolveAll();
  expect(aqueduct.zone).toBe("hand");
});

test("Sanguine Bond and Exquisite Blood loop to a win", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sanguine Bond");
  alice.put("battlefield", "Exquisite Blood");
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  expect(game.winner).toBe(alice);
});

test("Howling Mine tapped in response draws nothing", ({ game, alice, bob }) => {
  game.supplyMana();
  const mine = alice.put("battlefield", "Howling Mine");
  game.advanceTo("draw", bob);
  alice.castAndResolve("Twiddle", { targets: [mine] });
  alice.choose(true);
  expect([mine.tapped, bob.cards("hand").length]).toEqual([true, 1]);
});

test("Curiosity draws for the Aura's controller, never for damage to them", ({ game, alice, bob }) => {
  game.supplyMana();
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  alice.put("battlefield", "Curiosity", { attachedTo: sorcerer });
  bob.activateAndResolve(sorcerer, { targets: [alice] });
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([0, 0]);
  alice.castAndResolve("Twiddle", { targets: [sorcerer] });
  alice.choose(true);
  bob.activateAndResolve(sorcerer, { targets: [bob] });
  alice.choose(true);
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([1, 0]);
});

test("Stillness in Motion works on the battlefield", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Stillness in Motion");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(alice.cards("graveyard").length).toBe(3);
});

test("Sigil of Myrkul doesn't target with too few creature cards", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sigil of Myrkul");
  bob.put("battlefield", "Grizzly Bears");
  const image = alice.castAndResolve("Phantasmal Image");
  alice.choose(true);
  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect(image.zone).toBe("battlefield");
});

test("Wurmcoil Engine's tokens enter together", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Woodland Champion");
  alice.castFromHand("Murder", { targets: [alice.put("battlefield", "Wurmcoil Engine")] });
  game.resolve();
  game.resolve();
  expect(game.stack.length).toBe(1);
});

test("Astral Drift triggers when it is cycled itself", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(alice.put("hand", "Astral Drift"));
  alice.choose(true);
  expect(bears.zone).toBe("exile");
});
