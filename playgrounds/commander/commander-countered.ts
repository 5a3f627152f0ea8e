import { expect, scenario } from "judgecall";

export const about = "Counterspell";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("command", "Isamaru, Hound of Konda");
    const counterspell = bob.put("hand", "Counterspell");

    alice.cast(isamaru);
    bob.cast(counterspell, { targets: [isamaru] });
    game.resolveAll();
    alice.choose(true);
    expect(
      [isamaru.zone, isamaru.commanderCasts],
      "Isamaru is back in the command zone, with one cast counted",
    ).toEqual(["command", 1]);
  },
  { format: "commander" },
);
