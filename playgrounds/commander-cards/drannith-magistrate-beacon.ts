import { expect, scenario } from "judgecall";

export const about = "Drannith Magistrate";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("command", "Isamaru, Hound of Konda");
    const beacon = alice.put("battlefield", "Command Beacon");
    bob.put("battlefield", "Drannith Magistrate");

    expect(alice.canCast(isamaru), "Isamaru is stuck in the command zone").toBe(false);

    alice.activate(beacon, { ability: 1 });
    game.resolveAll();
    alice.choose(false);
    alice.cast(isamaru);
    game.resolveAll();
    expect(isamaru.zone, "Alice takes Isamaru into her hand and casts it from there").toBe("battlefield");
  },
  { format: "commander" },
);
