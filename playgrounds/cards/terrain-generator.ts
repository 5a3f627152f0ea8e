import { expect, scenario } from "judgecall";

export const about = "Terrain Generator";

export const notALandPlay = scenario(({ game, alice }) => {
  game.supplyMana();
  const generator = alice.put("battlefield", "Terrain Generator");
  const forest = alice.put("hand", "Forest");

  alice.activate(generator, { ability: 1 });
  game.resolveAll();
  game.chooseFreely(true, forest);
  expect(
    [forest.zone, alice.canPlay(alice.put("hand", "Island"))],
    "Alice puts in a Forest, and can still play a land",
  ).toEqual(["battlefield", true]);
});

export const optional = scenario(({ game, alice }) => {
  game.supplyMana();
  const generator = alice.put("battlefield", "Terrain Generator");
  const forest = alice.put("hand", "Forest");

  alice.activate(generator, { ability: 1 });
  game.resolve();
  alice.choose(false);
  expect(forest.zone, "Alice keeps the Forest in her hand").toBe("hand");
});
