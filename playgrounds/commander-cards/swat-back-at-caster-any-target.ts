import { expect, scenario } from "judgecall";

export const about = "Deflecting Swat";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const bolt = alice.put("hand", "Lightning Bolt");
    bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const swat = bob.put("hand", "Deflecting Swat");

    alice.cast(bolt, { targets: [bob] });
    bob.cast(swat, { targets: [bolt], using: "free" });
    game.resolveAll();
    bob.choose(alice);
    expect(alice.life, "Alice is hit by her own Lightning Bolt").toBe(37);
  },
  { format: "commander" },
);
