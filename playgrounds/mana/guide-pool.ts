import { expect, scenario } from "judgecall";

export const about = "Sol Ring";

export default scenario(({ game, alice }) => {
  const ring = alice.put("battlefield", "Sol Ring");
  const forest = alice.put("battlefield", "Forest");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.activate(ring);
  alice.activate(forest);
  expect(alice.manaPool, "Alice has three mana in her pool").toBe("{G}{C}{C}");

  alice.cast(bears);
  game.resolve();
  expect(alice.manaPool, "One is left after the Bears resolve").toBe("{C}");

  game.advanceTo("beginning of combat");
  expect(alice.manaPool, "It is lost when the main phase ends").toBe("");
});
