import { expect, scenario } from "judgecall";

export const about = "Leyline of Sanctity";

export default scenario(
  ({ game, alice, bob, carol }) => {
    const sanctity = bob.put("hand", "Leyline of Sanctity");

    game.start();
    alice.choose(true);
    bob.choose(false);
    carol.choose(false);
    alice.choose(false);
    bob.choose(true);
    expect(
      [alice.cards("hand").length, sanctity.zone],
      "Alice still has seven cards when Bob puts out his Leyline",
    ).toEqual([7, "battlefield"]);
  },
  { format: "commander", players: 3 },
);
