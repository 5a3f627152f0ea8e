import { expect, scenario } from "judgecall";

export const about = "City of Brass";

export default scenario(
  ({ game, alice }) => {
    game.supplyMana();
    alice.put("command", "Isamaru, Hound of Konda");
    const brass = alice.put("battlefield", "City of Brass");

    alice.activate(brass);
    alice.choose("U");
    expect(alice.manaPool, "With a white commander, Alice makes blue mana").toBe("{U}");
  },
  { format: "commander" },
);
