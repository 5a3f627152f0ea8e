import { expect, scenario } from "judgecall";

export const about = "Angel's Mercy";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 1 });
    const mercy = bob.put("hand", "Angel's Mercy");

    bob.setCommanderDamage(isamaru, 19);
    bob.cast(mercy);
    game.resolveAll();
    alice.attack(isamaru);
    game.advanceTo("combat damage");
    expect([bob.life, bob.lost], "Bob has gained life, but loses to the 21st point").toEqual([45, true]);
  },
  { format: "commander" },
);
