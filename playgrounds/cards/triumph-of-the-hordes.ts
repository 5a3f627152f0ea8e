import { expect, scenario } from "judgecall";

export const about = "Triumph of the Hordes";

export const infectTwice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elf = alice.put("battlefield", "Glistener Elf");
  const triumph = alice.put("hand", "Triumph of the Hordes");

  alice.cast(triumph);
  game.resolve();
  alice.attack(elf);
  game.advanceTo("end of combat");
  expect([bob.poison, bob.life], "The Elf is a 2/2 with infect twice, and gives Bob just two poison counters").toEqual([
    2, 20,
  ]);
});
