import { expect, scenario } from "judgecall";

export const about = "Time Ebb";

export default scenario(
  ({ game, alice, bob }) => {
    game.startAt("precombat main", bob);
    game.supplyMana();
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 1 });
    const ebb = bob.put("hand", "Time Ebb");

    bob.cast(ebb, { targets: [isamaru] });
    game.resolveAll();
    alice.choose(true);
    expect(isamaru.zone, "Isamaru goes to the command zone instead of the library").toBe("command");
  },
  { format: "commander" },
);
