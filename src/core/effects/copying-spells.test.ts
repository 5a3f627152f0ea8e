import { count, expect, size, test } from "../testing/kit.ts";

test("707.10 example 1: a copy of a modal spell keeps the mode, though it may get a new target", ({
  game,
  alice,
  bob,
}) => {
  const [first, second] = [bob.creature("1/1"), bob.creature("1/1")];
  const charm = alice.spell("Choose one —\n• Destroy target creature.\n• Tap target creature.");
  alice.cast(charm, { modes: [1], targets: [first] });
  alice.cast(alice.spell("Copy target instant spell. You may choose new targets for the copy."), { targets: [charm] });
  game.resolve();
  alice.choose(second);
  game.resolveAll();
  expect([first.tapped, second.tapped, second.zone]).toEqual([true, true, "battlefield"]);
});

test("707.10 example 2: a copy of a spell uses what was sacrificed for the original", ({ game, alice, bob }) => {
  alice.creature("4/4");
  const hurl = alice.spell(
    "As an additional cost to cast this spell, sacrifice a creature.\nThis spell deals damage equal to the sacrificed creature's power to target opponent.",
  );
  alice.cast(hurl, { targets: [bob] });
  alice.cast(alice.spell("Copy target instant spell."), { targets: [hurl] });
  game.resolve();
  game.resolveAll();
  expect(bob.life).toBe(12);
});

test("707.10 example 3: no mana was spent on a copy of a spell", ({ game, alice }) => {
  const tonic = alice.spell("If {G} was spent to cast this spell, you gain 3 life.", { cost: "{G}" });
  alice.addMana("{G}");
  alice.cast(tonic);
  alice.cast(alice.spell("Copy target instant spell."), { targets: [tonic] });
  game.resolve();
  game.resolve();
  expect(alice.life).toBe(20);
  game.resolve();
  expect(alice.life).toBe(23);
});

test("Isochron Scepter casts a copy, and keeps the card", ({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const scepter = alice.castFromHand("Isochron Scepter");
  game.resolveAll();
  alice.choose(true);
  alice.activate(scepter);
  game.resolveAll();
  for (const answer of [true, true, bob]) alice.choose(answer);
  expect([bob.life, bolt.zone, alice.cards("graveyard")]).toEqual([17, "exile", []]);
});

test("A copy of Unbreakable Formation gives no counters", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const formation = alice.castFromHand("Unbreakable Formation");
  alice.castAndResolve("Twincast", { targets: [formation] });
  expect(size(bears)).toBe("3/3");
});

test("Krark copies a spell that was countered meanwhile", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Krark, the Thumbless");
  game.fixFlips("win");
  const bolt = alice.castFromHand("Lightning Bolt", { targets: [bob] });
  bob.castAndResolve("Counterspell", { targets: [bolt] });
  alice.choose(false);
  expect(bob.life).toBe(17);
});

test("Chain of Vapor is copied by the other player", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const forest = bob.put("battlefield", "Forest");
  alice.castAndResolve("Chain of Vapor", { targets: [bears] });
  bob.choose(true);
  bob.choose(true);
  bob.choose(giant);
  expect([bears.zone, giant.zone, forest.zone]).toEqual(["hand", "hand", "graveyard"]);
});

test("A copied permanent spell isn't doubled as a created token", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Anointed Procession");
  alice.put("battlefield", "Reflections of Littjara");
  alice.choose("Bear");
  alice.castAndResolve("Grizzly Bears");
  expect(count(alice, "Grizzly")).toBe(2);
});

test("Increasing Vengeance copied from a flashback copies once", ({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.castFromHand("Lightning Bolt", { targets: [bob] });
  const vengeance = alice.put("graveyard", "Increasing Vengeance");
  alice.cast(vengeance, { targets: [bolt] });
  alice.castAndResolve("Twincast", { targets: [vengeance] });
  alice.choose(bolt);
  alice.choose(bob);
  alice.choose(bob);
  alice.choose(bob);
  expect(bob.life).toBe(8);
});

test("A copy of a spell gives the promised gift too", ({ game, alice, bob }) => {
  game.supplyMana();
  const truce = alice.castFromHand("Dawn's Truce", { paying: { gift: 1 } });
  alice.castAndResolve("Twincast", { targets: [truce] });
  expect(bob.cards("hand").length).toBe(2);
});
