import { expect, scenario } from "judgecall";

export const about = "Springbloom Druid";

export const oneLandOnly = scenario(({ game, alice }) => {
  const forest = alice.put("battlefield", "Forest");
  const island = alice.put("battlefield", "Island");
  const [plains, swamp, mountain] = alice.setLibrary(["Plains", "Swamp", "Mountain"]);

  alice.put("battlefield", "Springbloom Druid", { asEffect: true });
  game.resolve();
  alice.choose(true);
  expect(
    game.isLegal(() => alice.choose([forest, island])),
    "Alice can't sacrifice both her lands",
  ).toBe(false);
  alice.choose(forest);
  expect(
    game.isLegal(() => alice.choose([plains, swamp, mountain])),
    "She can't find three lands",
  ).toBe(false);
  alice.choose([plains, swamp]);
  expect([alice.library, game.question], "She gets two, and that is the end of it").toEqual([["Mountain"], undefined]);
});
