import { expect, scenario } from "judgecall";

export const about = "Cloudshift";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 1 });
    const cloudshift = alice.put("hand", "Cloudshift");

    bob.setCommanderDamage(isamaru, 6);
    alice.cast(cloudshift, { targets: [isamaru] });
    game.resolveAll();
    expect(
      [isamaru.summoningSick, isamaru.commander, bob.commanderDamage(isamaru)],
      "Isamaru is a new creature, but the same commander",
    ).toEqual([true, true, 6]);
  },
  { format: "commander" },
);
