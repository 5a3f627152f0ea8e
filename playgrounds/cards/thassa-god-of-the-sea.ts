import { expect, scenario } from "judgecall";

export const about = "Thassa, God of the Sea";

export const alreadyBlocked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thassa = alice.put("battlefield", "Thassa, God of the Sea");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.attack(bears);
  bob.block([wall, bears]);
  alice.activate(thassa, { targets: [bears] });
  game.advanceTo("end of combat");
  expect([wall.damage, bob.life], "The Bears stay blocked, and hit the Wall").toEqual([2, 20]);
});
