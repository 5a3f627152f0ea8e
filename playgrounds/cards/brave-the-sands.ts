import { expect, scenario } from "judgecall";

export const about = "Brave the Sands";

export const cumulative = scenario(({ alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");
  const wall = bob.put("battlefield", "Wall of Stone");
  bob.put("battlefield", "Brave the Sands");

  alice.attack(bears, giant, lions);
  expect(
    bob.canBlock([wall, bears], [wall, giant], [wall, lions]),
    "With one copy, the Wall can't block three creatures",
  ).toBe(false);
  bob.put("battlefield", "Brave the Sands");
  expect(bob.canBlock([wall, bears], [wall, giant], [wall, lions]), "With two, it can").toBe(true);
});
