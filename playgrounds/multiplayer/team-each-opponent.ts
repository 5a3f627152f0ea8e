import { expect, scenario } from "judgecall";

export const about = "Guttersnipe";

export default scenario(
  ({ game, alice, carol }) => {
    game.supplyMana();
    alice.put("battlefield", "Guttersnipe");
    const divination = alice.put("hand", "Divination");

    alice.cast(divination);
    game.resolveAll();
    expect(carol.life, "Two damage to each opponent costs the team 4").toBe(26);
  },
  { format: "two-headed giant" },
);
