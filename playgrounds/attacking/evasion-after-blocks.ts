import { expect, scenario } from "judgecall";

export const about = "Jump";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const jump = alice.put("hand", "Jump");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(bears);
  bob.block([giant, bears]);
  alice.cast(jump, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect([bears.zone, bob.life], "The flying Bears are still blocked, and die").toEqual(["graveyard", 20]);
});
