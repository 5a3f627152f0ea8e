import { expect, scenario } from "judgecall";

export const about = "Typhoid Rats";

export default scenario(({ game, alice, bob }) => {
  const wurm = alice.put("battlefield", "Craw Wurm");
  const rats = bob.put("battlefield", "Typhoid Rats");

  alice.attack(wurm);
  bob.block([rats, wurm]);
  game.advanceTo("postcombat main");
  expect([wurm.zone, rats.zone], "The 1/1 Rats take the 6/4 Wurm with them").toEqual(["graveyard", "graveyard"]);
});
