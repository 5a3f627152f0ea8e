import { expect, scenario } from "judgecall";

export const about = "Kindred Dominance";

export const noTimeAfterChoice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const skeletons = bob.put("battlefield", "Drudge Skeletons");

  alice.cast(alice.put("hand", "Kindred Dominance"));
  game.resolve();
  expect(bob.canActivate(skeletons), "Bob can't regenerate once the spell has begun to resolve").toBe(false);
  alice.choose("Bear");
  expect([bears.zone, skeletons.zone], "Alice names Bear, and the Skeletons die at once").toEqual([
    "battlefield",
    "graveyard",
  ]);
});

export const realType = scenario(({ game, alice }) => {
  game.supplyMana();
  const lions = alice.put("battlefield", "Savannah Lions");
  const thopter = alice.put("battlefield", "Ornithopter");

  alice.cast(alice.put("hand", "Kindred Dominance"));
  game.resolve();
  expect(
    game.isLegal(() => alice.choose("Artifact")),
    "Alice can't name artifact",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Teapot")),
    "She can't make a type up",
  ).toBe(false);
  alice.choose("Cat");
  expect([lions.zone, thopter.zone], "She names Cat, and only the Lions survive").toEqual(["battlefield", "graveyard"]);
});
