import { expect, scenario } from "judgecall";

export const about = "Spirit Link";

export default scenario(({ game, alice }) => {
  const child = alice.put("battlefield", "Child of Night");
  alice.put("battlefield", "Spirit Link", { attachedTo: child });

  alice.attack(child);
  game.advanceTo("postcombat main");
  expect(alice.life, "2 damage gains 2 from lifelink and 2 more from the trigger").toBe(24);
});
