import { expect, scenario } from "judgecall";

export const about = "Giant Spider";

export default scenario(
  ({ game, alice, carol, dave }) => {
    const drake = alice.put("battlefield", "Wind Drake");
    const spider = dave.put("battlefield", "Giant Spider");

    alice.attack([drake, carol]);
    dave.block([spider, drake]);
    game.advanceTo("postcombat main");
    expect([drake.zone, carol.life], "Dave's Spider blocks the Drake that attacks Carol").toEqual(["graveyard", 30]);
  },
  { format: "two-headed giant" },
);
