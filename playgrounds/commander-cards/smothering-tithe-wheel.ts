import { expect, scenario } from "judgecall";

export const about = "Smothering Tithe";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Smothering Tithe");
  const ingenuity = bob.put("hand", "Jace's Ingenuity");

  bob.cast(ingenuity);
  game.resolve();
  expect(bob.cards("hand").length, "Bob has all three cards before he decides anything").toBe(3);
  expect(game.stack.length, "The Tithe has triggered three times").toBe(3);

  game.resolveAll();
  bob.choose(true);
  bob.choose(false);
  bob.choose(false);
  expect(alice.cards("battlefield"), "Bob pays once, so Alice gets two Treasures").toEqual([
    "Smothering Tithe",
    "Treasure Token",
    "Treasure Token",
  ]);
});
