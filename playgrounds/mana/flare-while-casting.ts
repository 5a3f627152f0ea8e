import { expect, scenario } from "judgecall";

export const about = "Mana Flare";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Mana Flare");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  expect(bears.zone, "One Forest, tapped during casting, pays for the Bears").toBe("stack");
  expect(game.stack.length, "Only the Bears are on the stack").toBe(1);
});
