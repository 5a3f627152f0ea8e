import { expect, scenario } from "judgecall";

export const about = "Control Magic";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const magic = alice.put("hand", "Control Magic");
    const giant = bob.put("battlefield", "Hill Giant");

    alice.cast(magic, { targets: [giant] });
    game.resolveAll();
    bob.concede();
    expect(alice.cards("battlefield"), "The Giant leaves with Bob, and Control Magic has nothing to enchant").toEqual(
      [],
    );
  },
  { players: 3 },
);
