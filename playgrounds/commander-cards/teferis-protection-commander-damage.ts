import { expect, scenario } from "judgecall";

export const about = "Teferi's Protection";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const elf = alice.put("battlefield", "Glistener Elf");
    const protection = bob.put("hand", "Teferi's Protection");
    bob.setCommanderDamage(isamaru, 19);

    alice.attack(isamaru, elf);
    bob.cast(protection);
    game.resolveAll();
    game.advanceTo("end of combat");
    expect(bob.commanderDamage(isamaru), "Bob's commander damage stays at 19").toBe(19);
    expect(bob.poison, "Bob gets no poison").toBe(0);
  },
  { format: "commander" },
);
