import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(
  ({ game, alice, carol, dave }) => {
    game.supplyMana();
    const bolt = alice.put("hand", "Lightning Bolt");

    alice.cast(bolt, { targets: [carol] });
    game.resolveAll();
    expect([carol.life, dave.life], "The Bolt hits Carol, and her team goes from 30 to 27").toEqual([27, 27]);
  },
  { format: "two-headed giant" },
);
