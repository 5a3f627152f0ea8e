import { expect, scenario } from "judgecall";

export const about = "Ophiomancer";

export const snakeInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Ophiomancer");
  const viper = alice.put("hand", "Ambush Viper");

  game.advanceTo("upkeep", bob);
  expect(game.stack, "With no Snake, Ophiomancer triggers").toHaveLength(1);
  alice.cast(viper);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Alice flashes in a Viper, and gets no token").toEqual([
    "Ophiomancer",
    "Ambush Viper",
  ]);
});

export const anySnake = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Ophiomancer");
  const viper = alice.put("battlefield", "Ambush Viper");

  game.advanceTo("upkeep", bob);
  expect(game.stack, "Ambush Viper is a Snake, so nothing triggers in Bob's upkeep").toHaveLength(0);
  viper.destroy();
  game.advanceTo("upkeep", alice);
  expect(game.stack, "Without it, Ophiomancer triggers in the next upkeep").toHaveLength(1);
});
