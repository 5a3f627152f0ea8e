import { expect, scenario } from "judgecall";

export const about = "Zurgo Bellstriker";

export default scenario(
  ({ game, alice }) => {
    const bellstriker = alice.put("command", "Zurgo Bellstriker", { commanderCasts: 1 });

    alice.addMana("{R}{R}");
    expect(alice.canCast(bellstriker, { using: "dash" }), "The dash cost alone isn't enough").toBe(false);

    alice.addMana("{R}{R}");
    alice.cast(bellstriker, { using: "dash" });
    game.resolveAll();
    expect(bellstriker.zone, "With {2} more, Alice can dash Zurgo").toBe("battlefield");
  },
  { format: "commander" },
);
