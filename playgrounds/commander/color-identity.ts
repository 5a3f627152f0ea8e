import { expect, scenario } from "judgecall";

export const about = "Kenrith, the Returned King";

export default scenario(
  ({ alice }) => {
    const kenrith = alice.put("command", "Kenrith, the Returned King");
    const tower = alice.put("battlefield", "Command Tower");

    expect(kenrith.colors, "Kenrith is a white card").toEqual(["W"]);
    expect(tower.couldProduce(), "His abilities give him all five colors as his identity").toEqual([
      "W",
      "U",
      "B",
      "R",
      "G",
    ]);
  },
  { format: "commander" },
);
