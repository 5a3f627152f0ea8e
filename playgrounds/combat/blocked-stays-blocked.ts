import { expect, scenario } from "judgecall";

export const about = "Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const shock = alice.put("hand", "Shock");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(giant);
  bob.block([bears, giant]);
  alice.cast(shock, { targets: [bears] });
  game.advanceTo("postcombat main");
  expect([giant.damage, bob.life], "The blocker is dead before damage, and Bob still takes none").toEqual([0, 20]);
});
