import { expect, scenario } from "judgecall";

export const about = "Pearl Medallion";

export default scenario(
  ({ game, alice }) => {
    const isamaru = alice.put("command", "Isamaru, Hound of Konda", { commanderCasts: 1 });
    alice.put("battlefield", "Pearl Medallion");
    alice.put("battlefield", "Plains");
    alice.put("battlefield", "Plains");

    alice.cast(isamaru);
    game.resolveAll();
    expect(isamaru.zone, "With the Medallion, two Plains pay for {W} and the tax of {2}").toBe("battlefield");
  },
  { format: "commander" },
);
