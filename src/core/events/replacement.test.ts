import { count, expect, expectIllegal, size, test } from "../testing/kit.ts";

test("614.4 example: regeneration works only if it is set up before the destruction", ({ game, alice, bob }) => {
  const text = "{0}: Regenerate this creature.";
  const [quick, slow] = [bob.creature("1/1", text), bob.creature("1/1", text)];
  alice.cast(alice.spell("Destroy all creatures."));
  bob.activate(quick);
  game.resolveAll();
  expect([quick.zone, slow.zone]).toEqual(["battlefield", "graveyard"]);
  expectIllegal(() => bob.activate(slow));
});

test("614.5 example: two doublers each apply once", ({ game, alice, bob }) => {
  const text = "If a Beast you control would deal damage to a player, it deals double that damage instead.";
  alice.permanent("Enchantment", text);
  alice.permanent("Enchantment", text);
  alice.attack(alice.creature("2/2 Beast"));
  game.advanceTo("combat damage");
  expect(bob.life).toBe(12);
});

test("616.1f example 1: the dying creature's controller picks a replacement, and the other then does nothing", ({
  alice,
  bob,
}) => {
  const rift = alice.permanent(
    "Enchantment",
    "If a card would be put into a graveyard from anywhere, exile it instead.",
  );
  const text = "If this creature would die, shuffle it into its owner's library instead.";
  const [first, second] = [bob.creature("1/1", text), bob.creature("1/1", text)];
  alice.effect("Destroy target creature.", first);
  bob.choose(rift);
  alice.effect("Destroy target creature.", second);
  bob.choose(second);
  expect([first.zone, second.zone]).toEqual(["exile", "library"]);
});

test("616.2 example: one replacement can make another apply", ({ alice }) => {
  const buried = alice.creature("1/1", "", { zone: "graveyard" });
  alice.permanent(
    "Enchantment",
    "If you would draw a card, return a creature card from your graveyard to your hand instead.",
  );
  alice.permanent("Enchantment", "If you would gain life, draw that many cards instead.");
  alice.effect("You gain 1 life.");
  expect([alice.life, alice.cards("hand")]).toEqual([20, [buried.name]]);
});

test("118.11 example: a cost is paid even if its draw is skipped", ({ alice }) => {
  alice.creature("1/1", "Defender\nIf you would draw a card, you may skip that draw instead.");
  alice.effect("You may draw a card. If you do, you gain 3 life.");
  alice.choose(true);
  alice.choose(true);
  expect([alice.cards("hand"), alice.life]).toEqual([[], 23]);
});

test("two Academy Manufactors make three of each", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Academy Manufactor");
  alice.put("battlefield", "Academy Manufactor");
  alice.castFromHand("Thraben Inspector");
  game.resolveAll();
  const count = (kind) => alice.cards("battlefield").filter((name) => name.startsWith(kind)).length;
  expect(["Clue", "Food", "Treasure"].map(count)).toEqual([3, 3, 3]);
});

test("Chatterfang and Parallel Lives come to the same in either order, so nothing is asked", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Chatterfang, Squirrel General");
  alice.put("battlefield", "Parallel Lives");
  alice.castFromHand("Raise the Alarm");
  game.resolveAll();
  expect(alice.cards("battlefield").length).toBe(10);
});

test("Stunning Reversal wins a game that both would lose", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.life = 2;
  bob.life = 2;
  alice.castAndResolve("Stunning Reversal");
  alice.castAndResolve("Flame Rift");
  expect(game.winner).toBe(alice);
});

test("Exquisite Archangel's reset counts as gaining life", ({ game, alice, bob }) => {
  game.supplyMana();
  const archangel = alice.put("battlefield", "Exquisite Archangel");
  const pridemate = alice.put("battlefield", "Ajani's Pridemate");
  alice.life = 2;
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect([alice.life, archangel.zone, size(pridemate)]).toEqual([20, "exile", "3/3"]);
});

test("Leovold counts a card drawn before he arrived", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.castAndResolve("Think Twice");
  alice.castAndResolve("Leovold, Emissary of Trest");
  bob.castAndResolve("Think Twice");
  expect(bob.cards("hand").length).toBe(1);
});

test("Teferi's Ageless Insight spares the first draw only in its own draw step", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Teferi's Ageless Insight");
  game.advanceTo("draw", alice);
  game.resolveAll();
  expect(alice.cards("hand").length).toBe(1);
  alice.castAndResolve("Think Twice");
  expect(alice.cards("hand").length).toBe(3);
});

test("Bloodletter doubles the loss but not the lifelink", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Bloodletter of Aclazotz");
  alice.attack(alice.put("battlefield", "Vampire Nighthawk"));
  game.advanceTo("end of combat");
  game.resolveAll();
  expect([alice.life, bob.life]).toEqual([22, 16]);
});

test("Bloodletter doubles life paid", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Bloodletter of Aclazotz");
  bob.activateAndResolve(bob.put("battlefield", "Necropotence"));
  expect(bob.life).toBe(18);
});

test("Two Plagiarizes cancel out", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.castAndResolve("Plagiarize", { targets: [bob] });
  bob.castAndResolve("Plagiarize", { targets: [alice] });
  alice.castAndResolve("Think Twice");
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([1, 0]);
});

test("Chatterfang and Academy Manufactor are ordered by their controller", ({ game, alice }) => {
  game.supplyMana();
  const manufactor = alice.put("battlefield", "Academy Manufactor");
  alice.put("battlefield", "Chatterfang, Squirrel General");
  alice.castAndResolve("Strike It Rich");
  alice.choose(manufactor);
  expect([count(alice, "Squirrel Token"), count(alice, "Clue")]).toEqual([3, 1]);
});
