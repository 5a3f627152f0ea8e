import { expect, scenario } from "judgecall";

export const about = "Swords to Plowshares";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 1 });
    const swords = bob.put("hand", "Swords to Plowshares");

    bob.cast(swords, { targets: [isamaru] });
    game.resolveAll();
    alice.choose(true);
    expect(isamaru.zone, "Alice moves Isamaru from exile to the command zone").toBe("command");
  },
  { format: "commander" },
);
