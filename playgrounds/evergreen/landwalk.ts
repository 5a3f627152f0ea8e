import { expect, scenario } from "judgecall";

export const about = "Bog Wraith";

export default scenario(({ alice, bob }) => {
  const wraith = alice.put("battlefield", "Bog Wraith");
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Underground Sea");

  alice.attack(wraith);
  expect(bob.canBlock([giant, wraith]), "Underground Sea is a Swamp, so the Wraith can't be blocked").toBe(false);
});
