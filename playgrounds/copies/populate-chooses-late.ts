import { expect, scenario } from "judgecall";

export const about = "Coursers' Accord";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const mongoose = alice.put("battlefield", "Nimble Mongoose", { token: true });
  const coursersAccord = alice.put("hand", "Coursers' Accord");
  const secondCoursersAccord = alice.put("hand", "Coursers' Accord");

  alice.cast(coursersAccord);
  expect(game.stack[0]?.targets, "The spell has no target").toEqual([]);

  game.resolve();
  alice.choose(alice.card("Centaur Token"));
  expect(
    alice.cards("battlefield").filter((name) => name === "Centaur Token").length,
    "As it resolves, Alice may copy the Centaur that it just created",
  ).toBe(2);

  alice.cast(secondCoursersAccord);
  game.resolveAll();
  alice.choose(mongoose);
  expect(
    alice.cards("battlefield").filter((name) => name === "Nimble Mongoose").length,
    "Or she may copy another token, even one with shroud",
  ).toBe(2);
});
