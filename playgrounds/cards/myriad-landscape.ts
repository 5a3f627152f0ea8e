import { expect, scenario } from "judgecall";

export const about = "Myriad Landscape";

export const onlyOneLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const [forest] = alice.setLibrary(["Forest", "Forest", "Island"]);
  const landscape = alice.put("battlefield", "Myriad Landscape");

  alice.activate(landscape, { ability: 1 });
  game.resolve();
  alice.choose([forest]);
  expect(alice.cards("battlefield"), "Alice takes one Forest, although her library has two").toEqual(["Forest"]);
});
