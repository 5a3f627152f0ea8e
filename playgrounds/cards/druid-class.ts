import { expect, scenario } from "judgecall";

export const about = "Druid Class";

export const sizeKeepsChanging = scenario(({ game, alice }) => {
  game.supplyMana();
  const druid = alice.put("battlefield", "Druid Class");
  const forest = alice.put("battlefield", "Forest");
  const island = alice.put("battlefield", "Island");

  alice.activate(druid, { ability: 0 });
  game.resolve();
  alice.activate(druid, { ability: 1 });
  game.resolveAll();
  alice.choose(forest);
  expect([forest.power, forest.toughness], "With two lands, the Forest is a 2/2").toEqual([2, 2]);
  island.destroy();
  expect([forest.power, forest.toughness], "It shrinks to 1/1 when the other land is destroyed").toEqual([1, 1]);
});

export const twoClasses = scenario(({ game, alice }) => {
  game.supplyMana();

  alice.activate(alice.put("battlefield", "Druid Class"), { ability: 0 });
  game.resolve();
  alice.activate(alice.put("battlefield", "Druid Class"), { ability: 0 });
  game.resolve();
  game.landsPlayed = 2;
  alice.play(alice.put("hand", "Forest"));
  game.chooseFreely();
  game.resolveAll();
  expect(
    [game.landsPlayed, alice.canPlay(alice.put("hand", "Island"))],
    "Alice plays a third land this turn, but can't play a fourth",
  ).toEqual([3, false]);
});
