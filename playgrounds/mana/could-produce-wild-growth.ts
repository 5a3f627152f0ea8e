import { expect, scenario } from "judgecall";

export const about = ["Wild Growth", "Reflecting Pool"];

export default scenario(({ alice }) => {
  const pool = alice.put("battlefield", "Reflecting Pool");
  const island = alice.put("battlefield", "Island");
  alice.put("battlefield", "Wild Growth", { attachedTo: island });

  expect(island.couldProduce(), "With Wild Growth on it, the Island could still produce only blue").toEqual(["U"]);
  alice.activate(pool);
  expect(alice.manaPool, "So the Pool can't make green").toBe("{U}");
  alice.activate(island);
  expect(alice.manaPool, "The green comes from the Aura").toBe("{U}{U}{G}");
});
