import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Brightfield Glider";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const glider = alice.put("battlefield", "Brightfield Glider");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const giant = alice.put("battlefield", "Hill Giant");
  const theirs = bob.put("battlefield", "Brightfield Glider");

  alice.activate(glider);
  expectIllegal(() => alice.choose([bears]), "702.171a", "Power 2 is too little for saddle 3");

  alice.choose([bears, elves]);
  game.resolveAll();
  alice.attack(giant);
  bob.block([theirs, giant]);
  expect(theirs.blocking, "An unsaddled Mount may block").toBe(true);
});
