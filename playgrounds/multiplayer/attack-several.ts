import { expect, scenario } from "judgecall";

export const about = "Serra Angel";

export default scenario(({ game, alice, bob, carol }) => {
  const angel = alice.put("battlefield", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  alice.attack([angel, bob], [bears, carol]);
  game.advanceTo("postcombat main");
  expect([bob.life, carol.life, angel.tapped], "The Angel hits Bob while the Bears hit Carol").toEqual([16, 18, false]);
});
