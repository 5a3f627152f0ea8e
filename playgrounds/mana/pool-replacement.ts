import { expect, scenario } from "judgecall";

export const about = ["Reflecting Pool", "Pulse of Llanowar"];

export default scenario(({ alice }) => {
  const pool = alice.put("battlefield", "Reflecting Pool");
  alice.put("battlefield", "Forest");
  expect(pool.couldProduce(), "Beside a Forest, the Pool could produce only green").toEqual(["G"]);

  alice.put("battlefield", "Pulse of Llanowar");
  alice.activate(pool);
  alice.choose("R");
  expect(alice.manaPool, "The Pulse could make the Forest's mana red, so the Pool makes red").toBe("{R}");
});
