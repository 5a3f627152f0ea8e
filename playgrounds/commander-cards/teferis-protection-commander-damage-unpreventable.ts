import { expect, scenario } from "judgecall";

export const about = "Teferi's Protection";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const elf = alice.put("battlefield", "Glistener Elf");
    alice.put("battlefield", "Questing Beast");
    const protection = bob.put("hand", "Teferi's Protection");
    bob.setCommanderDamage(isamaru, 19);

    alice.attack(isamaru, elf);
    bob.cast(protection);
    game.resolveAll();
    game.advanceTo("combat damage");
    expect(bob.life, "Bob's life total doesn't change").toBe(40);
    expect(bob.poison, "Bob gets a poison counter all the same").toBe(1);
    expect(bob.lost, "Bob loses to 21 commander damage").toBe(true);
  },
  { format: "commander" },
);
