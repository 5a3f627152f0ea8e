import { expect, scenario } from "judgecall";

export const about = "Laboratory Maniac";

export default scenario(
  ({ game, alice }) => {
    game.supplyMana();
    alice.put("battlefield", "Laboratory Maniac");
    const divination = alice.put("hand", "Divination");

    alice.setLibrary([]);
    alice.cast(divination);
    game.resolveAll();
    expect(game.winner, "Alice beats both Bob and Carol").toBe(alice);
  },
  { players: 3 },
);
