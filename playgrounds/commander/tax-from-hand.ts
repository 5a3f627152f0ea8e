import { expect, scenario } from "judgecall";

export const about = "Unsummon";

export default scenario(
  ({ game, alice, bob }) => {
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 2 });
    alice.put("battlefield", "Plains");
    const unsummon = bob.put("hand", "Unsummon");
    bob.put("battlefield", "Island");

    bob.cast(unsummon, { targets: [isamaru] });
    game.resolveAll();
    alice.choose(false);
    alice.cast(isamaru);
    game.resolveAll();
    expect([isamaru.zone, isamaru.commanderCasts], "One Plains pays for Isamaru, and the tax doesn't rise").toEqual([
      "battlefield",
      2,
    ]);
  },
  { format: "commander" },
);
