import { expect, scenario } from "judgecall";

export const about = "Outland Liberator // Frenzied Trapbreaker";

export const dayWins = scenario(({ game, alice, bob }) => {
  const liberator = alice.put("battlefield", "Outland Liberator");
  const trapbreaker = bob.put("battlefield", "Frenzied Trapbreaker");

  game.checkStateBasedActions();
  expect([game.dayNight, liberator.name], "With one of each on the battlefield, it becomes day").toEqual([
    "day",
    "Outland Liberator",
  ]);
  expect(trapbreaker.name, "The nightbound one transforms").toBe("Outland Liberator");
});
