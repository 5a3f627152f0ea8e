import { expect, scenario } from "judgecall";

export const about = "First Day of Class";

export const staysInTheGame = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const lesson = alice.addToSideboard("Pest Summoning");

    alice.cast(alice.put("hand", "First Day of Class"));
    game.resolve();
    game.chooseFreely(lesson, true);
    alice.cast(lesson);
    game.resolve();
    game.chooseFreely();
    game.advanceTo("upkeep", bob);
    expect(alice.cards("graveyard"), "Once cast, the Lesson stays in Alice's graveyard like any card").toContain(
      "Pest Summoning",
    );
    alice.concede();
    expect(alice.cards("graveyard"), "It goes only when she leaves the game").toEqual([]);
  },
  { players: 3 },
);

export const doNothing = scenario(({ game, alice }) => {
  game.supplyMana();
  const lesson = alice.addToSideboard("Pest Summoning");
  const forest = alice.put("hand", "Forest");

  alice.cast(alice.put("hand", "First Day of Class"));
  game.resolve();
  expect(game.question?.player, "Alice is asked how to learn").toBe(alice);
  game.chooseFreely("nothing");
  expect([lesson.zone, forest.zone, alice.cards("hand").length], "She neither takes the Lesson nor discards").toEqual([
    "outside",
    "hand",
    1,
  ]);
});
