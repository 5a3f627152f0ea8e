import { expect, scenario } from "judgecall";

export const about = "Vendilion Clique";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("command", "Isamaru, Hound of Konda");
    const clique = bob.put("command", "Vendilion Clique");

    game.advanceTo("end");
    expect(
      [alice.canCast(isamaru), bob.canCast(clique)],
      "In the end step, only the commander with flash can be cast",
    ).toEqual([false, true]);
  },
  { format: "commander" },
);
