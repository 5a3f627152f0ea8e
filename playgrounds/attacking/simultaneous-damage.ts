import { expect, scenario } from "judgecall";

export const about = "Child of Night";

export default scenario(({ game, alice, bob }) => {
  const child = alice.put("battlefield", "Child of Night");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(child);
  bob.block([bears, child]);
  game.advanceTo("postcombat main");
  expect([child.zone, bears.zone, alice.life], "Both die, and the Child's damage still gains Alice 2 life").toEqual([
    "graveyard",
    "graveyard",
    22,
  ]);
});
