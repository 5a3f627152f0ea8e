import { expect, scenario } from "judgecall";

export const about = "Blue Sun's Zenith";

export const drawThenShuffle = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.setLibrary(["Forest", "Island"]);
  const zenith = alice.put("hand", "Blue Sun's Zenith");

  alice.cast(zenith, { x: 2, targets: [alice] });
  game.resolve();
  expect(
    [alice.cards("hand"), alice.library],
    "Alice draws her whole library first, and only then is the Zenith shuffled in",
  ).toEqual([["Forest", "Island"], ["Blue Sun's Zenith"]]);
});
