import { expect, scenario } from "judgecall";

export const about = "Living Plane";

export const newerWorldStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const old = bob.put("battlefield", "Concordant Crossroads");
  const plane = alice.put("hand", "Living Plane");
  const forest = alice.put("battlefield", "Forest");

  alice.cast(plane);
  game.resolve();
  expect(
    [old.zone, game.stack.length],
    "Bob's Crossroads goes to his graveyard at once, without using the stack",
  ).toEqual(["graveyard", 0]);
  expect([plane.zone, forest.is("creature")], "Living Plane stays, and animates the Forest").toEqual([
    "battlefield",
    true,
  ]);
});

export const twoAtOnce = scenario(({ game, alice }) => {
  game.supplyMana();
  const plane = alice.put("graveyard", "Living Plane");
  const crossroads = alice.put("graveyard", "Concordant Crossroads");
  const first = alice.put("hand", "Replenish");
  const second = alice.put("hand", "Replenish");
  const forest = alice.put("battlefield", "Forest");

  alice.cast(first);
  game.resolveAll();
  expect([plane.zone, crossroads.zone], "Returned together, both go back to the graveyard").toEqual([
    "graveyard",
    "graveyard",
  ]);
  crossroads.remove();
  alice.cast(second);
  game.resolveAll();
  expect(forest.is("creature"), "Returned alone, Living Plane stays and works").toBe(true);
});
