import { expect, scenario } from "judgecall";

export const about = "Act of Treason";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const treason = alice.put("hand", "Act of Treason");
    const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 1 });

    alice.cast(treason, { targets: [isamaru] });
    game.resolveAll();
    alice.attack(isamaru);
    game.advanceTo("postcombat main");
    expect(bob.commanderDamage(isamaru), "Bob takes commander damage from his own Isamaru").toBe(2);
  },
  { format: "commander" },
);
