import { expect, scenario } from "judgecall";

export const about = "Duress";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const duress = alice.put("hand", "Duress");
    alice.put("hand", "Shock");
    bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const swat = bob.put("hand", "Deflecting Swat");
    const growth = bob.put("hand", "Giant Growth");

    alice.cast(duress, { targets: [bob] });
    bob.cast(swat, { targets: [duress], using: "free" });
    game.resolveAll();
    expect(growth.zone, "Duress has no other legal target, so Bob still discards").toBe("graveyard");
  },
  { format: "commander" },
);
