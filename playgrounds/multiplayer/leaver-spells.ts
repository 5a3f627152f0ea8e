import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const wrath = alice.put("hand", "Wrath of God");
    const bears = bob.put("battlefield", "Grizzly Bears");
    const bolt = bob.put("hand", "Lightning Bolt");

    alice.life = 3;
    alice.cast(wrath);
    bob.cast(bolt, { targets: [alice] });
    game.resolveAll();
    expect([alice.lost, bears.zone], "Alice loses with Wrath of God on the stack, and it never resolves").toEqual([
      true,
      "battlefield",
    ]);
  },
  { players: 3 },
);
