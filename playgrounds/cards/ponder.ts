import { expect, scenario } from "judgecall";

export const about = "Ponder";

export const shuffleAll = scenario(({ game, alice }) => {
  game.supplyMana();
  const ponder = alice.put("hand", "Ponder");
  alice.put("library", "Shock");
  alice.put("library", "Shock");
  alice.put("library", "Shock");

  alice.cast(ponder);
  game.resolve();
  game.chooseFreely(true);
  expect(
    [alice.cards("hand"), alice.library.slice(3).includes("Shock")],
    "The three Shocks on top are shuffled in, and Alice draws something else",
  ).toEqual([["Wastes"], true]);
});
