import { expect, scenario } from "judgecall";

export const about = "Buried Alive";

export const anyNumber = scenario(({ game, alice }) => {
  game.supplyMana();
  const buried = alice.put("hand", "Buried Alive");
  const [bears, giant, angel, lions] = alice.setLibrary([
    "Grizzly Bears",
    "Hill Giant",
    "Serra Angel",
    "Savannah Lions",
  ]);

  alice.cast(buried);
  game.resolve();
  expect(game.question?.options, "Alice sees her creature cards before naming a number").toEqual([
    bears,
    giant,
    angel,
    lions,
  ]);
  expect(
    game.isLegal(() => alice.choose([])),
    "She could find none",
  ).toBe(true);
  expect(
    game.isLegal(() => alice.choose([bears, giant, angel])),
    "She could find three",
  ).toBe(true);
  expect(
    game.isLegal(() => alice.choose([bears, giant, angel, lions])),
    "She can't find four",
  ).toBe(false);
  alice.choose([angel]);
  expect([angel.zone, alice.library.length], "She finds just the Angel").toEqual(["graveyard", 3]);
});
