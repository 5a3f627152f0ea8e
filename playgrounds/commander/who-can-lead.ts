import { expect, scenario } from "judgecall";

export const about = "Freyalise, Llanowar's Fury";

export default scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const freyalise = alice.put("command", "Freyalise, Llanowar's Fury");

    alice.cast(freyalise);
    game.resolveAll();
    alice.activate(freyalise, { ability: 0 });
    game.resolveAll();
    expect(
      [freyalise.commander, freyalise.counters("loyalty")],
      "Freyalise says that she can be a commander, and Alice casts and uses her",
    ).toEqual([true, 5]);
  },
  { format: "commander" },
);
