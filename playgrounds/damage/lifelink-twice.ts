import { expect, scenario } from "judgecall";

export const about = "Mark of the Vampire";

export default scenario(({ game, alice, bob }) => {
  const child = alice.put("battlefield", "Child of Night");
  alice.put("battlefield", "Mark of the Vampire", { attachedTo: child });

  alice.attack(child);
  game.advanceTo("postcombat main");
  expect([bob.life, alice.life], "With lifelink twice, 4 damage gains 4 life").toEqual([16, 24]);
});
