import { expect, scenario } from "judgecall";

export const about = "Kamahl, Pit Fighter";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const kamahl = alice.put("battlefield", "Kamahl, Pit Fighter", { commanderCasts: 1 });

    alice.activate(kamahl, { targets: [bob] });
    game.resolveAll();
    expect([bob.life, bob.commanderDamage(kamahl)], "Bob loses 3 life, and takes no commander damage").toEqual([37, 0]);
  },
  { format: "commander" },
);
