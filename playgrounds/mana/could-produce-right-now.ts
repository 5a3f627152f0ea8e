import { expect, scenario } from "judgecall";

export const about = "River of Tears";

export default scenario(({ alice }) => {
  const river = alice.put("battlefield", "River of Tears");
  const wastes = alice.put("hand", "Wastes");

  expect(river.couldProduce(), "Before Alice plays a land, the River could produce only blue").toEqual(["U"]);
  alice.play(wastes);
  expect(river.couldProduce(), "Afterwards it could produce only black").toEqual(["B"]);
});
