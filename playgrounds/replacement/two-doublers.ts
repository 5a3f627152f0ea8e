import { expect, scenario } from "judgecall";

export const about = "Parallel Lives";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Parallel Lives");
  alice.put("battlefield", "Parallel Lives");
  const callOfTheHerd = alice.put("hand", "Call of the Herd");
  const parallelLives = alice.put("hand", "Parallel Lives");
  const sprout = alice.put("hand", "Sprout");

  alice.cast(callOfTheHerd);
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Elephant Token").length,
    "Two Parallel Lives turn one Elephant into four",
  ).toBe(4);

  alice.cast(parallelLives);
  game.resolveAll();
  alice.cast(sprout);
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Saproling Token").length,
    "Three turn one Saproling into eight",
  ).toBe(8);
});
