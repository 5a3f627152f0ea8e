import { expect, scenario } from "judgecall";

export const about = "Leyline of Sanctity";

export default scenario(
  ({ game, alice, bob, carol }) => {
    const sanctity = bob.put("hand", "Leyline of Sanctity");

    game.start();
    alice.choose(false);
    bob.choose(false);
    carol.choose(false);
    bob.choose(true);
    game.advanceTo("precombat main");
    expect(
      [sanctity.zone, alice.cards("hand").length],
      "After Bob's Leyline, Alice goes first and draws an eighth card",
    ).toEqual(["battlefield", 8]);
  },
  { format: "commander", players: 3 },
);
