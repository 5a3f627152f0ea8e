import { expect, scenario } from "judgecall";

export const about = "Serra Ascendant";

export default scenario(
  ({ alice }) => {
    const ascendant = alice.put("battlefield", "Serra Ascendant");

    expect(ascendant.power, "The team's 30 life counts as Alice's").toBe(6);
  },
  { format: "two-headed giant" },
);
