import { expect, scenario } from "judgecall";

export const about = "Ayara, First of Locthwain";

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Ayara, First of Locthwain", { asEffect: true });
    game.resolve();
    expect([carol.life, alice.life], "Carol and Dave's team goes from 30 to 28, and Alice's to 31").toEqual([28, 31]);
  },
  { format: "two-headed giant", players: 4 },
);
