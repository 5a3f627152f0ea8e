import { expect, scenario } from "judgecall";

export const about = "Corpse Knight";

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Corpse Knight");

    alice.put("battlefield", "Grizzly Bears", { asEffect: true });
    game.resolveAll();
    expect(carol.life, "Carol and Dave each lose 1, so their team goes from 30 to 28").toBe(28);
  },
  { format: "two-headed giant" },
);
