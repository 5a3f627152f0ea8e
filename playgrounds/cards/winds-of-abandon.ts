import { expect, scenario } from "judgecall";

export const about = "Winds of Abandon";

export const endsUpElsewhere = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const plains = bob.put("library", "Plains");

    alice.cast(alice.put("hand", "Winds of Abandon"), { using: "normal", targets: [isamaru] });
    game.resolve();
    game.chooseFreely(plains, true);
    expect([isamaru.zone, plains.zone], "Isamaru ends up in the command zone, and Bob still gets a Plains").toEqual([
      "command",
      "battlefield",
    ]);
  },
  { format: "commander" },
);
