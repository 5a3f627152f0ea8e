import { expect, scenario } from "judgecall";

export const about = "Darksteel Mutation";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const mutation = alice.put("hand", "Darksteel Mutation");
    const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 1 });

    alice.cast(mutation, { targets: [isamaru] });
    game.resolveAll();
    expect(
      [isamaru.zone, isamaru.power, isamaru.commander],
      "Isamaru stays on the battlefield as a 0/1 commander",
    ).toEqual(["battlefield", 0, true]);
  },
  { format: "commander" },
);
