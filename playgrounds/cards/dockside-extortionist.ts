import { expect, scenario } from "judgecall";

export const about = "Dockside Extortionist";

export const countedOnce = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Spear of Heliod");

  alice.put("battlefield", "Dockside Extortionist", { asEffect: true });
  game.resolveAll();
  expect(alice.cards("battlefield"), "The Spear has both types, and is worth one Treasure").toEqual([
    "Dockside Extortionist",
    "Treasure Token",
  ]);
});
