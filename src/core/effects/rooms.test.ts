import { expect, expectIllegal, test } from "../testing/kit.ts";

test("709.5: a Room has only its unlocked doors, and one that wasn't cast has none", ({ game, alice }) => {
  game.supplyMana();
  const room = alice.castFromHand("Unholy Annex // Ritual Chamber", { face: "Unholy Annex" });
  expectIllegal(() => alice.use(room, "unlock"));
  game.resolve();
  expect([room.name, room.manaValue]).toEqual(["Unholy Annex", 3]);
  alice.use(room, "unlock");
  game.resolve();
  expect([room.manaValue, alice.cards("battlefield")[1]]).toEqual([8, "Demon Token"]);
  const shut = alice.put("battlefield", "Unholy Annex // Ritual Chamber");
  expect([shut.name, shut.manaValue, shut.colors]).toEqual(["", 0, []]);
});

test("A Room put onto the battlefield has no name or abilities", ({ game, alice, bob }) => {
  game.supplyMana();
  const room = alice.put("graveyard", "Funeral Room // Awakening Hall");
  alice.castAndResolve("Replenish");
  alice.castAndResolve("Murder", { targets: [alice.put("battlefield", "Grizzly Bears")] });
  expect([room.manaValue, bob.life]).toEqual([0, 20]);
});

test("Casting Awakening Hall unlocks its door", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.castAndResolve("Funeral Room // Awakening Hall", { face: "Awakening Hall" });
  expect(bears.zone).toBe("battlefield");
});
