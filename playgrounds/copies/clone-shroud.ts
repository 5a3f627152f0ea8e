import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Nimble Mongoose");
  const clone = alice.put("hand", "Clone");

  alice.cast(clone);
  expect(game.stack[0]?.targets, "The Clone spell has no target").toEqual([]);

  game.resolve();
  alice.choose(true);
  expect(clone.name, "It copies a creature with shroud").toBe("Nimble Mongoose");
});
