import { expect, scenario } from "judgecall";

export const about = "Palace Guard";

export default scenario(({ alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const wall = bob.put("battlefield", "Wall of Stone");
  const guard = bob.put("battlefield", "Palace Guard");

  alice.attack(bears, giant);
  expect(bob.canBlock([wall, bears], [wall, giant]), "The Wall can't block both").toBe(false);

  bob.block([guard, bears], [guard, giant]);
  expect(guard.blocking, "Palace Guard can").toBe(true);
});
