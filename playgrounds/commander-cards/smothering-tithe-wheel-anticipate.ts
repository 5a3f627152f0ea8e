import { expect, scenario } from "judgecall";

export const about = "Smothering Tithe";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Smothering Tithe");
  const bears = bob.put("library", "Grizzly Bears");
  const anticipate = bob.put("hand", "Anticipate");

  bob.cast(anticipate);
  game.resolve();
  bob.choose(bears);
  expect(game.stack.length, "Putting a card into Bob's hand doesn't trigger the Tithe").toBe(0);

  game.advanceTo("draw", bob);
  expect(game.stack.length, "His draw for the turn does").toBe(1);
});
