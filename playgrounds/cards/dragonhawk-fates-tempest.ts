import { expect, scenario } from "judgecall";

export const about = "Dragonhawk, Fate's Tempest";

export const usualRules = scenario(({ game, alice }) => {
  alice.put("battlefield", "Serra Angel");
  const [forest, bears] = alice.setLibrary(["Forest", "Grizzly Bears"]);
  const hawk = alice.put("battlefield", "Dragonhawk, Fate's Tempest");

  alice.attack(hawk);
  game.resolveAll();
  alice.addMana("{G}{G}");
  expect(
    [alice.canPlay(forest), alice.canCast(bears)],
    "In combat, Alice can play neither the Forest nor the Bears",
  ).toEqual([false, false]);
  game.advanceTo("postcombat main");
  expect(
    [alice.canPlay(forest), alice.canCast(bears)],
    "In her main phase she can play the Forest, but has no mana for the Bears",
  ).toEqual([true, false]);
  alice.addMana("{G}{G}");
  alice.cast(bears);
  expect(
    [bears.manaSpent, alice.canPlay(forest)],
    "She pays two for them, and can't play the land while they are on the stack",
  ).toEqual([2, false]);
});
