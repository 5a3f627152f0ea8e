import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Soltari Foot Soldier";

export default scenario(({ alice, bob }) => {
  const soldier = alice.put("battlefield", "Soltari Foot Soldier");
  alice.put("battlefield", "Flight", { attachedTo: soldier });
  const shade = bob.put("battlefield", "Soltari Foot Soldier");
  const drake = bob.put("battlefield", "Wind Drake");
  const both = bob.put("battlefield", "Soltari Foot Soldier");
  bob.put("battlefield", "Flight", { attachedTo: both });

  alice.attack(soldier);
  expectIllegal(() => bob.block([shade, soldier]), "702.9b", "Shadow without flying can't block it");
  expectIllegal(() => bob.block([drake, soldier]), "702.28b", "Nor can flying without shadow");

  bob.block([both, soldier]);
  expect(both.blocking, "A creature with both can").toBe(true);
});
