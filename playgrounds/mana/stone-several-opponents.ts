import { expect, scenario } from "judgecall";

export const about = "Fellwar Stone";

export default scenario(({ alice, bob, carol }) => {
  const stone = alice.put("battlefield", "Fellwar Stone");
  alice.put("battlefield", "Forest");
  bob.put("battlefield", "Island");
  carol.put("battlefield", "Swamp");

  expect(stone.couldProduce(), "The Stone could produce Bob's blue or Carol's black, but not Alice's green").toEqual([
    "U",
    "B",
  ]);
});
