import { expect, scenario } from "judgecall";

export const about = "Deflecting Swat";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const bears = alice.put("hand", "Grizzly Bears");
    const swat = alice.put("hand", "Deflecting Swat");
    const counter = bob.put("hand", "Counterspell");

    alice.cast(bears);
    bob.cast(counter, { targets: [bears] });
    alice.cast(swat, { targets: [counter], using: "free" });
    game.resolve();
    alice.choose(swat);
    game.resolveAll();
    expect(bears.zone, "Counterspell has lost its target, and the Bears resolve").toBe("battlefield");
  },
  { format: "commander" },
);
