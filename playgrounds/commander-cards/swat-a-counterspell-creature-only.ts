import { expect, scenario } from "judgecall";

export const about = "Essence Scatter";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const bears = alice.put("hand", "Grizzly Bears");
    const swat = alice.put("hand", "Deflecting Swat");
    const scatter = bob.put("hand", "Essence Scatter");

    alice.cast(bears);
    bob.cast(scatter, { targets: [bears] });
    alice.cast(swat, { targets: [scatter], using: "free" });
    game.resolveAll();
    expect(bears.zone, "With no other creature spell to aim at, Essence Scatter counters the Bears").toBe("graveyard");
  },
  { format: "commander" },
);
