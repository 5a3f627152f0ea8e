import { expect, test } from "../testing/kit.ts";

test("Mana Drain in one's first main phase pays in the second", ({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = bob.castFromHand("Lightning Bolt", { targets: [alice] });
  alice.castAndResolve("Mana Drain", { targets: [bolt] });
  game.advanceTo("postcombat main", alice);
  game.resolveAll();
  expect(alice.manaPool).toBe("{C}");
});

test("Mindbreak Trap exiles an uncounterable spell", ({ game, alice, bob }) => {
  game.supplyMana();
  const verdict = alice.castFromHand("Supreme Verdict");
  bob.castAndResolve("Mindbreak Trap", { targets: [verdict] });
  expect(verdict.zone).toBe("exile");
});

test("Mistrise Village shields only the next spell", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.activateAndResolve(alice.put("battlefield", "Mistrise Village"), { ability: 1 });
  const bears = alice.castFromHand("Grizzly Bears");
  bob.castAndResolve("Counterspell", { targets: [bears] });
  const giant = alice.castFromHand("Hill Giant");
  bob.castAndResolve("Counterspell", { targets: [giant] });
  expect([bears.zone, giant.zone]).toEqual(["battlefield", "graveyard"]);
});

test("Glorious Gale looks at the spell as it was", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.castAndResolve("Glorious Gale", { targets: [alice.castFromHand("Isamaru, Hound of Konda")] });
  expect(bears.is("legendary")).toBe(true);
});

test("Arcane Denial draws even if the spell can't be countered", ({ game, alice, bob }) => {
  game.supplyMana();
  const verdict = alice.castFromHand("Supreme Verdict");
  bob.castAndResolve("Arcane Denial", { targets: [verdict] });
  game.advanceTo("upkeep", bob);
  bob.choose(["Arcane Denial"]);
  game.resolveAll();
  alice.choose(true);
  alice.choose(2);
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([2, 1]);
});
