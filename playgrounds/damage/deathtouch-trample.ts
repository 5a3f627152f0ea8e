import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Basilisk Collar";

export default scenario(({ game, alice, bob }) => {
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  alice.put("battlefield", "Basilisk Collar", { attachedTo: dreadmaw });
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.attack(dreadmaw);
  bob.block([wall, dreadmaw]);
  game.advanceTo("postcombat main");
  expectIllegal(() => alice.choose([[bob, 6]]), "702.19b", "The blocker has to be assigned something");

  alice.choose([
    [wall, 1],
    [bob, 5],
  ]);
  expect([wall.zone, bob.life], "1 damage kills the 0/8 Wall, and 5 go to Bob").toEqual(["graveyard", 15]);
});
