import { expect, scenario } from "judgecall";

export const about = "Stormfist Crusader";

export const twoHeadedGiant = scenario(
  ({ game, alice, bob, carol, dave }) => {
    game.startAt("end", carol);
    alice.put("battlefield", "Stormfist Crusader");

    game.advanceTo("upkeep", alice);
    game.resolve();
    expect(
      [alice, bob, carol, dave].map((player) => player.cards("hand").length),
      "All four players draw a card",
    ).toEqual([1, 1, 1, 1]);
    expect([alice.life, carol.life], "Each team goes from 30 to 28").toEqual([28, 28]);
  },
  { format: "two-headed giant", players: 4 },
);
