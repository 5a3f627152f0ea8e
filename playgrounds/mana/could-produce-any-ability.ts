import { expect, scenario } from "judgecall";

export const about = ["Crumbling Vestige", "Reflecting Pool"];

export default scenario(({ alice }) => {
  const pool = alice.put("battlefield", "Reflecting Pool");
  const vestige = alice.put("battlefield", "Crumbling Vestige");

  expect(vestige.couldProduce(), "The trigger's five colors count, along with {C}").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
    "C",
  ]);
  alice.activate(pool);
  alice.choose("R");
  alice.activate(vestige);
  expect(alice.manaPool, "The Pool makes red, though the Vestige taps only for {C}").toBe("{R}{C}");
});
