import { expect, scenario } from "judgecall";

export const about = "Scroll Thief";

export default scenario(({ game, alice, bob }) => {
  const thief = alice.put("battlefield", "Scroll Thief");
  const second = alice.put("battlefield", "Scroll Thief");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.attack(thief, second);
  bob.block([wall, thief]);
  game.advanceTo("postcombat main");
  expect(alice.cards("hand").length, "Only the unblocked Thief draws a card").toBe(1);
});
