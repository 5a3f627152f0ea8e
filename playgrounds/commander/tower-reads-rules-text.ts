import { expect, scenario } from "judgecall";

export const about = "Command Tower";

export default scenario(({ alice }) => {
  alice.put("command", "Bosh, Iron Golem");
  const tower = alice.put("battlefield", "Command Tower");

  alice.activate(tower);
  expect(alice.manaPool, "With Bosh as commander, the Tower adds red").toBe("{R}");
});
