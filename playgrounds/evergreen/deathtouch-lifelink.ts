import { expect, scenario } from "judgecall";

export const about = "Vampire Nighthawk";

export default scenario(({ game, alice, bob }) => {
  const wurm = alice.put("battlefield", "Craw Wurm");
  const nighthawk = bob.put("battlefield", "Vampire Nighthawk");

  alice.attack(wurm);
  bob.block([nighthawk, wurm]);
  game.advanceTo("postcombat main");
  expect([wurm.zone, nighthawk.zone, bob.life], "Both die, and Bob gains 2 life").toEqual([
    "graveyard",
    "graveyard",
    22,
  ]);
});
