import { expect, scenario } from "judgecall";

export const about = "Thalia, Guardian of Thraben";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const thalia = alice.put("command", "Thalia, Guardian of Thraben");

    game.start();
    alice.choose(false);
    bob.choose(false);
    expect([alice.life, alice.cards("hand").length], "Alice starts with 40 life and seven cards").toEqual([40, 7]);

    game.advanceTo("precombat main");
    alice.cast(thalia);
    game.resolveAll();
    expect(thalia.has("first strike"), "She casts Thalia from the command zone").toBe(true);
  },
  { format: "commander" },
);
