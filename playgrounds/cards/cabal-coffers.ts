import { expect, scenario } from "judgecall";

export const about = "Cabal Coffers";

export const anySwamp = scenario(({ alice }) => {
  const coffers = alice.put("battlefield", "Cabal Coffers");
  alice.put("battlefield", "Swamp");
  alice.put("battlefield", "Underground Sea");
  alice.put("battlefield", "Island");
  alice.addMana("{C}{C}");

  alice.activate(coffers);
  expect(alice.manaPool, "The Swamp and Underground Sea both count, for two black mana").toBe("{B}{B}");
});
