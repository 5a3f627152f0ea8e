import { expect, scenario } from "judgecall";

export const about = "Chaos Warp";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const warp = alice.put("hand", "Chaos Warp");
    const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });

    alice.cast(warp, { targets: [isamaru] });
    game.resolveAll();
    bob.choose(true);
    expect(isamaru.zone, "Bob puts Isamaru into the command zone").toBe("command");
    expect(bob.cards("battlefield"), "He still reveals a permanent card and puts it onto the battlefield").toEqual([
      "Wastes",
    ]);
  },
  { format: "commander" },
);
