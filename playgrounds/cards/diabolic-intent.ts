import { expect, scenario } from "judgecall";

export const about = "Diabolic Intent";

export const mustFind = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears");
  const intent = alice.put("hand", "Diabolic Intent");
  const [forest] = alice.setLibrary(["Forest", "Island"]);

  alice.cast(intent);
  game.resolveAll();
  expect(
    game.isLegal(() => alice.choose([])),
    "Alice can't end the search without a card",
  ).toBe(false);
  alice.choose(forest);
  expect(forest.zone, "She takes the Forest").toBe("hand");
});
