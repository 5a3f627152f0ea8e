import { expect, scenario } from "judgecall";

export const about = "Ragavan, Nimble Pilferer";

export const emptyLibrary = scenario(({ game, alice, bob }) => {
  const ragavan = alice.put("battlefield", "Ragavan, Nimble Pilferer");
  bob.setLibrary([]);

  alice.attack(ragavan);
  game.advanceTo("end of combat");
  expect(alice.cards("battlefield"), "Bob has no card to exile, and Alice still gets a Treasure").toContain(
    "Treasure Token",
  );
});

export const timingAndCost = scenario(({ game, alice, bob }) => {
  const ragavan = alice.put("battlefield", "Ragavan, Nimble Pilferer");
  const bears = bob.put("library", "Grizzly Bears");

  alice.attack(ragavan);
  game.advanceTo("end of combat");
  alice.addMana("{G}{G}");
  expect(alice.canCast(bears), "Alice can't cast the Bears during combat").toBe(false);
  game.advanceTo("postcombat main");
  expect(alice.canCast(bears), "In her main phase, one Treasure isn't enough to pay for them").toBe(false);
  alice.addMana("{G}{G}");
  expect(alice.canCast(bears), "With two mana, she can cast them").toBe(true);
});

export const noLands = scenario(({ game, alice, bob }) => {
  const ragavan = alice.put("battlefield", "Ragavan, Nimble Pilferer");
  const forest = bob.put("library", "Forest");

  alice.attack(ragavan);
  game.advanceTo("postcombat main");
  expect([forest.zone, alice.canPlay(forest)], "Ragavan exiles a Forest, which Alice can't play").toEqual([
    "exile",
    false,
  ]);
});
