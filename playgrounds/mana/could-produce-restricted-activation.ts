import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Temple of the False God", "Reflecting Pool"];

export default scenario(({ alice }) => {
  const pool = alice.put("battlefield", "Reflecting Pool");
  const temple = alice.put("battlefield", "Temple of the False God");

  expectIllegal(() => alice.activate(temple), "602.5", "With two lands, Alice can't activate the Temple");
  alice.activate(pool);
  expect(alice.manaPool, "Her Pool gets colorless from it anyway").toBe("{C}");
});
