import { expect, scenario } from "judgecall";

export const about = "Cranial Plating";

export const countsItself = scenario(({ alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Cranial Plating", { attachedTo: bears });

  expect(bears.power, "With no other artifact, the Bears get +1/+0").toBe(3);
});

export const instantSpeed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep", bob);
  const bears = alice.put("battlefield", "Grizzly Bears");
  const plating = alice.put("battlefield", "Cranial Plating");

  expect(alice.canActivate(plating, { ability: 1 }), "Alice can't equip on Bob's turn").toBe(false);
  alice.activate(plating, { ability: 0, targets: [bears] });
  game.resolveAll();
  expect(plating.attachedTo, "She can attach it with the other ability").toBe(bears);
});
