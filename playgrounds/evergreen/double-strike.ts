import { expect, scenario } from "judgecall";

export const about = "Fencing Ace";

export default scenario(({ game, alice, bob }) => {
  const ace = alice.put("battlefield", "Fencing Ace");
  alice.put("battlefield", "Lifelink", { attachedTo: ace });

  alice.attack(ace);
  game.advanceTo("postcombat main");
  expect([bob.life, alice.life], "The 1/1 hits twice, and gains 1 life each time").toEqual([18, 22]);
});
