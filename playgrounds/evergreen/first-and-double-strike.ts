import { expect, scenario } from "judgecall";

export const about = "Fencing Ace";

export default scenario(({ game, alice, bob }) => {
  const ace = alice.put("battlefield", "Fencing Ace");
  alice.put("battlefield", "Lance", { attachedTo: ace });

  alice.attack(ace);
  game.advanceTo("postcombat main");
  expect(bob.life, "The 1/1 hits twice").toBe(18);
});
