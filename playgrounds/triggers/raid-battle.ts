import { expect, scenario } from "judgecall";

export const about = "Storm Fleet Spy";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const siege = alice.put("battlefield", "Invasion of Dominaria");
  const spy = alice.put("hand", "Storm Fleet Spy");
  const boomerang = bob.put("hand", "Boomerang");

  alice.attack([bears, siege]);
  bob.cast(boomerang, { targets: [siege] });
  game.advanceTo("postcombat main");
  alice.cast(spy);
  game.resolveAll();
  expect(
    [siege.zone, alice.cards("library").length],
    "Alice attacked only a battle, which is gone, and the Spy draws",
  ).toEqual(["hand", 19]);
});
