import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Explosive Derailment";

export default scenario(({ alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  const giant = bob.put("battlefield", "Hill Giant");
  const ring = bob.put("battlefield", "Sol Ring");
  const derailment = alice.put("hand", "Explosive Derailment");

  expectIllegal(
    () => alice.cast(derailment, { using: "free", modes: [] }),
    "700.2",
    "Alice can't cast it with no mode",
  );
  expectIllegal(
    () => alice.cast(derailment, { targets: [giant], using: "free", modes: [0] }),
    "601.2h",
    "She can't have a mode without paying for it",
  );

  alice.addMana("{4}");
  alice.cast(derailment, { targets: [giant, ring], using: "free", modes: [0, 1] });
  expect([alice.manaPool, derailment.manaValue], "Two modes cost four mana, and the mana value is still 1").toEqual([
    "",
    1,
  ]);

  bob.put("battlefield", "Sphere of Resistance");
  const taxed = alice.put("hand", "Explosive Derailment");
  alice.addMana("{3}");
  alice.cast(taxed, { targets: [giant], using: "free", modes: [0] });
  expect([alice.manaPool, taxed.manaValue], "A tax adds to the cost, and not to the mana value").toEqual(["", 1]);
});
