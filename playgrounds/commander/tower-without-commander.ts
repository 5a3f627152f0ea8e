import { expect, scenario } from "judgecall";

export const about = ["Command Tower", "Arcane Signet"];

export default scenario(({ alice }) => {
  const tower = alice.put("battlefield", "Command Tower");
  const signet = alice.put("battlefield", "Arcane Signet");

  alice.activate(tower);
  expect(alice.manaPool, "Without a commander, the Tower adds nothing").toBe("");

  alice.activate(signet);
  expect(alice.manaPool, "Without a commander, the Signet adds nothing").toBe("");
});
