import { expect, scenario } from "judgecall";

export const about = "Sword of Feast and Famine";

export const floatingMana = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Sword of Feast and Famine", { attachedTo: bears });
  const forest = alice.put("battlefield", "Forest");

  alice.attack(bears);
  game.advanceTo("combat damage");
  alice.activate(forest);
  game.resolve();
  expect(
    [alice.manaPool, forest.tapped],
    "Alice taps her Forest in response, and has both the mana and an untapped land",
  ).toEqual(["{G}", false]);
  game.advanceTo("end of combat");
  expect(alice.manaPool, "The mana is lost when the combat damage step ends").toBe("");
});

export const nothingToDiscard = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Sword of Feast and Famine", { attachedTo: bears });
  const forest = alice.put("battlefield", "Forest", { tapped: true });
  const island = alice.put("battlefield", "Island", { tapped: true });

  alice.attack(bears);
  game.advanceTo("end of combat");
  expect(
    [bob.cards("graveyard"), forest.tapped, island.tapped],
    "Bob has no card to discard, and Alice's lands untap anyway",
  ).toEqual([[], false, false]);
});
