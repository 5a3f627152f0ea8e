import { expect, scenario } from "judgecall";

export const about = "Bloodletter of Aclazotz";

export const damageUnchanged = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Bloodletter of Aclazotz");
  const hawk = alice.put("battlefield", "Healer's Hawk");

  alice.attack(hawk);
  game.advanceTo("end of combat");
  expect([bob.life, alice.life], "A 1/1 with lifelink costs Bob 2 life, but Alice gains only 1").toEqual([18, 21]);
});
