import { expect, scenario } from "judgecall";

export const about = "Overrun";

export const laterCreatures = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(alice.put("hand", "Overrun"));
  game.resolveAll();
  alice.cast(giant);
  game.resolveAll();
  expect([bears.power, bears.has("trample")], "The Bears, there when it resolved, have 5 power and trample").toEqual([
    5,
    true,
  ]);
  expect([giant.power, giant.has("trample")], "The Giant, cast afterwards, has neither bonus").toEqual([3, false]);
});
