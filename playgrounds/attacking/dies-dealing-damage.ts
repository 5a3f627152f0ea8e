import { expect, scenario } from "judgecall";

export const about = "Ripjaw Raptor";

export default scenario(({ game, alice, bob }) => {
  const wurm = alice.put("battlefield", "Craw Wurm");
  const raptor = bob.put("battlefield", "Ripjaw Raptor");

  alice.attack(wurm);
  bob.block([raptor, wurm]);
  game.advanceTo("postcombat main");
  expect([raptor.zone, bob.cards("hand").length], "The Raptor dies, and Bob still draws").toEqual(["graveyard", 1]);
});
