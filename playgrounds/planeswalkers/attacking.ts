import { expect, scenario } from "judgecall";

export const about = "Serra Angel";

export default scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = alice.put("battlefield", "Serra Angel");
  const jace = bob.put("battlefield", "Jace Beleren");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack([bears, bob], [angel, jace]);
  expect(bob.canBlock([giant, angel]), "Bob could block for Jace, but his Giant can't stop a flyer").toBe(false);

  bob.block([giant, bears]);
  game.advanceTo("postcombat main");
  expect([jace.zone, bob.life], "The Angel flies over and kills Jace").toEqual(["graveyard", 20]);
});
