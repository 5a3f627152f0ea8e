import { expect, scenario } from "judgecall";

export const about = "Youthful Knight";

export default scenario(({ game, alice, bob }) => {
  const knight = alice.put("battlefield", "Youthful Knight");
  const ace = bob.put("battlefield", "Fencing Ace");

  alice.attack(knight);
  bob.block([ace, knight]);
  game.advanceTo("postcombat main");
  expect([knight.zone, ace.zone], "The two kill each other in the first step").toEqual(["graveyard", "graveyard"]);
});
