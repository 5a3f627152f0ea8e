import { expect, scenario } from "judgecall";

export const about = "Drannith Magistrate";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("command", "Isamaru, Hound of Konda");
    bob.put("battlefield", "Drannith Magistrate");

    expect(alice.canCast(isamaru), "Alice can't cast Isamaru from the command zone").toBe(false);
  },
  { format: "commander" },
);
