import { expect, scenario } from "judgecall";

export const about = "Rebuke";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const rebuke = bob.put("hand", "Rebuke");

  alice.attack(giant);
  game.advanceTo("end of combat");
  bob.cast(rebuke, { targets: [giant] });
  game.resolveAll();
  expect([bob.life, giant.zone], "Bob takes the damage, and can still destroy the attacker").toEqual([17, "graveyard"]);
});
