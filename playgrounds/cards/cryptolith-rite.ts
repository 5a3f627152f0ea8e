import { expect, scenario } from "judgecall";

export const about = "Cryptolith Rite";

export const twoRites = scenario(({ alice }) => {
  alice.put("battlefield", "Cryptolith Rite");
  alice.put("battlefield", "Cryptolith Rite");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.activate(bears, { ability: 0 });
  alice.choose("G");
  expect(alice.manaPool, "Tapping the Bears makes one mana").toBe("{G}");
  expect(alice.canActivate(bears, { ability: 1 }), "Now tapped, they can't use the other Rite's ability").toBe(false);
});
