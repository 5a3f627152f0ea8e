import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const clone = alice.put("hand", "Clone");
    const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 1 });

    alice.cast(clone);
    game.resolveAll();
    alice.choose(isamaru);
    expect([clone.name, clone.commander], "The Clone is an Isamaru, but no commander").toEqual([
      "Isamaru, Hound of Konda",
      false,
    ]);
  },
  { format: "commander" },
);
