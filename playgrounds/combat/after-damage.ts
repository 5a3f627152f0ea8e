import { expect, scenario } from "judgecall";

export const about = "Divine Verdict";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const verdict = bob.put("hand", "Divine Verdict");

  alice.attack(giant);
  game.advanceTo("end of combat");
  bob.cast(verdict, { targets: [giant] });
  game.resolveAll();
  expect([bob.life, giant.zone], "The Giant has dealt its damage, and can still be destroyed as an attacker").toEqual([
    17,
    "graveyard",
  ]);
});
