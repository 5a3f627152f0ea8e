import { expect, scenario } from "judgecall";

export const about = "Zombify";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 1 });
    const zombify = alice.put("hand", "Zombify");
    const murder = bob.put("hand", "Murder");

    bob.cast(murder, { targets: [isamaru] });
    game.resolveAll();
    alice.choose(false);
    alice.cast(zombify, { targets: [isamaru] });
    game.resolveAll();
    expect(isamaru.zone, "Alice leaves Isamaru in the graveyard, and returns him with Zombify").toBe("battlefield");
  },
  { format: "commander" },
);
