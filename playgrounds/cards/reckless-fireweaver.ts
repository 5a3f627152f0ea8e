import { expect, scenario } from "judgecall";

export const about = "Reckless Fireweaver";

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Reckless Fireweaver");

    alice.put("battlefield", "Sol Ring", { asEffect: true });
    game.resolveAll();
    expect(carol.life, "Carol and Dave each take 1, so their team goes from 30 to 28").toBe(28);
  },
  { format: "two-headed giant" },
);
