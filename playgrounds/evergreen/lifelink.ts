import { expect, scenario } from "judgecall";

export const about = "Child of Night";

export default scenario(({ game, alice, bob }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const child = bob.put("battlefield", "Child of Night");

  bob.life = 2;
  alice.attack(giant, bears);
  bob.block([child, bears]);
  game.advanceTo("postcombat main");
  expect([bob.life, bob.lost], "At 2 life, Bob takes 3 and gains 2").toEqual([1, false]);
});
