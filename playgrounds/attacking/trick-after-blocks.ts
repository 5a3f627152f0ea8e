import { expect, scenario } from "judgecall";

export const about = "Giant Growth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(bears);
  bob.block([giant, bears]);
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect([bears.zone, giant.zone], "The pumped Bears win the fight").toEqual(["battlefield", "graveyard"]);
});
