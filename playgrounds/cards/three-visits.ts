import { expect, scenario } from "judgecall";

export const about = "Three Visits";

export const anyForest = scenario(({ game, alice }) => {
  game.supplyMana();
  const [taiga] = alice.setLibrary(["Taiga", "Forest", "Island"]);
  const visits = alice.put("hand", "Three Visits");

  alice.cast(visits);
  game.resolve();
  alice.choose(taiga);
  expect(taiga.zone, "Alice fetches Taiga, a Forest by type though not by name").toBe("battlefield");
});
