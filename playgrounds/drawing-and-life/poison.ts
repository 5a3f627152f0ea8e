import { expect, scenario } from "judgecall";

export const about = "Glistener Elf";

export default scenario(
  ({ game, alice, bob }) => {
    const elf = alice.put("battlefield", "Glistener Elf");

    bob.poison = 9;
    alice.attack(elf);
    game.advanceTo("combat damage");
    expect([bob.life, bob.lost], "At 40 life, Bob loses to his tenth counter").toEqual([40, true]);
  },
  { format: "commander" },
);
