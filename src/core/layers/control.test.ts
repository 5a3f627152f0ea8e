import { count, expect, test } from "../testing/kit.ts";

test("a creature spell that Perplexing Chimera takes enters under its new controller", ({ game, alice, bob }) => {
  game.supplyMana();
  const [chimera, giant] = [bob.put("battlefield", "Perplexing Chimera"), alice.put("hand", "Hill Giant")];
  alice.cast(giant);
  game.resolveAll();
  bob.choose(true);
  expect([chimera.controller, giant.controller, giant.zone]).toEqual([alice, bob, "battlefield"]);
});

test("Xantcha enters under an opponent's control", ({ game, alice, bob }) => {
  game.supplyMana();
  const xantcha = alice.put("hand", "Xantcha, Sleeper Agent");
  alice.cast(xantcha);
  game.resolve();
  expect(xantcha.controller).toBe(bob);
});

test("Perplexing Chimera trades itself for a creature spell", ({ game, alice, bob }) => {
  game.supplyMana();
  const chimera = bob.put("battlefield", "Perplexing Chimera");
  const giant = alice.castAndResolve("Hill Giant");
  bob.choose(true);
  expect([chimera.controller, giant.controller]).toEqual([alice, bob]);
});

test("Sudden Substitution swaps a spell for a creature", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const divination = alice.castFromHand("Divination");
  bob.castAndResolve("Sudden Substitution", { targets: [divination, bears] });
  expect([bob.cards("hand").length, bears.controller, alice.cards("graveyard")]).toEqual([2, alice, ["Divination"]]);
});

test("Sower of Temptation's hold ends when it phases out", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Sower of Temptation");
  alice.choose(bears);
  alice.castAndResolve("Teferi's Protection");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(bears.controller).toBe(bob);
});

test("Gather Specimens lets its caster choose what a Clone copies", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const clone = alice.castFromHand("Clone");
  bob.castFromHand("Gather Specimens");
  game.resolveAll();
  expect(game.question.player).toBe(bob);
  bob.choose(true);
  bob.choose(bears);
  game.resolveAll();
  expect(clone.controller).toBe(bob);
});

test("Oko's exchange fails if one target has grown", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  alice.activate(alice.put("battlefield", "Oko, Thief of Crowns", { counters: { loyalty: 6 } }), {
    ability: 2,
    targets: [bears, giant],
  });
  bob.castAndResolve("Giant Growth", { targets: [giant] });
  expect([bears.controller, giant.controller]).toEqual([alice, bob]);
});

test("Treasure Nabber keeps a mana rock through its next turn", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Treasure Nabber");
  const ring = alice.put("battlefield", "Sol Ring");
  alice.activateAndResolve(ring);
  game.advanceTo("end", bob);
  game.resolveAll();
  expect(ring.controller).toBe(bob);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(ring.controller).toBe(alice);
});

test("Captive Audience enters under an opponent and never repeats a mode", ({ game, alice, bob }) => {
  game.supplyMana();
  const audience = alice.castAndResolve("Captive Audience");
  expect(audience.controller).toBe(bob);
  game.advanceTo("upkeep", bob);
  bob.choose(0);
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  bob.choose(1);
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  game.resolveAll();
  expect([bob.life, count(alice, "Zombie")]).toEqual([4, 5]);
});

test("Fatal Grudge takes a stolen permanent", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { controller: bob });
  alice.put("battlefield", "Hill Giant");
  alice.castAndResolve("Fatal Grudge");
  expect(bears.zone).toBe("graveyard");
});

test("Ball Lightning stolen in response isn't sacrificed", ({ game, alice, bob }) => {
  game.supplyMana();
  const lightning = alice.put("battlefield", "Ball Lightning");
  game.advanceTo("end");
  bob.castAndResolve("Act of Aggression", { targets: [lightning] });
  expect(lightning.zone).toBe("battlefield");
});
