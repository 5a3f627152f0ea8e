import { expect, scenario } from "judgecall";

export const about = "Glistener Elf";

export default scenario(
  ({ game, alice, carol, dave }) => {
    const elf = alice.put("battlefield", "Glistener Elf");

    carol.poison = 9;
    alice.attack([elf, dave]);
    game.advanceTo("postcombat main");
    expect([carol.poison, carol.lost], "The team has ten counters, and plays on").toEqual([10, false]);
  },
  { format: "two-headed giant" },
);
