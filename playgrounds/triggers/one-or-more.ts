import { expect, scenario } from "judgecall";

export const about = "Professional Face-Breaker";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Professional Face-Breaker");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(bears, giant);
  game.advanceTo("postcombat main");
  expect(alice.cards("battlefield").length, "Two creatures connect, and Alice gets one Treasure").toBe(4);
});
