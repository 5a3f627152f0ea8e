import { expect, scenario } from "judgecall";

export const about = "Banishing Light";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const light = alice.put("hand", "Banishing Light");
    const giant = bob.put("battlefield", "Hill Giant");

    alice.cast(light);
    game.resolveAll();
    expect(giant.zone, "Banishing Light exiles the Giant").toBe("exile");

    alice.concede();
    expect(giant.zone, "The Giant returns when Alice leaves").toBe("battlefield");
  },
  { players: 3 },
);
