import { expect, expectIllegal, test } from "../testing/kit.ts";

test("702.26b example 1: a phased-out creature isn't counted", ({ alice }) => {
  const [away] = [alice.creature("1/1"), alice.creature("1/1"), alice.creature("1/1")];
  alice.effect("Target creature phases out.", away);
  alice.effect("Draw a card for each creature you control.");
  expect(alice.cards("hand").length).toBe(2);
});

test("702.26b example 2: a phased-out creature isn't destroyed with the rest", ({ alice }) => {
  const [away, present] = [alice.creature("1/1"), alice.creature("1/1")];
  alice.effect("Target creature phases out.", away);
  alice.effect("Destroy all creatures.");
  expect([away.zone, present.zone]).toEqual(["battlefield", "graveyard"]);
});

test("702.26a, 702.26c phasing: it phases out and in on its controller's alternate turns", ({ game, alice, bob }) => {
  const it = alice.creature("2/2", "Phasing");
  game.advanceTo("upkeep", bob);
  expect(it.phasedOut).toBe(false);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(it.phasedOut).toBe(true);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(it.phasedOut).toBe(false);
});

test("Teferi's Protection keeps life fixed, forbids paying it, and ends on its caster's turn", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const protection = alice.castAndResolve("Teferi's Protection");
  expect([bears.phasedOut, protection.zone]).toEqual([true, "exile"]);
  expectIllegal(() => bob.castFromHand("Lightning Bolt", { targets: [alice] }));
  expectIllegal(() => alice.castFromHand("Toxic Deluge", { x: 1 }));
  alice.castAndResolve("Night's Whisper");
  expect(alice.life).toBe(20);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(bears.phasedOut).toBe(false);
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect(alice.life).toBe(17);
});
