import { expect, scenario } from "judgecall";

export const about = "Craterhoof Behemoth";

export const lockedIn = scenario(({ game, alice }) => {
  game.supplyMana();
  const hoof = alice.put("hand", "Craterhoof Behemoth");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const viper = alice.put("hand", "Ambush Viper");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(hoof);
  game.resolve();
  alice.cast(viper);
  game.resolveAll();
  expect(
    [bears.power, viper.power, viper.has("trample")],
    "A Viper cast in response is counted and boosted, so X is 3",
  ).toEqual([5, 5, true]);

  alice.cast(giant);
  game.resolveAll();
  expect([giant.power, giant.has("trample")], "The Giant, cast afterward, gets nothing").toEqual([3, false]);
  expect(bears.power, "A fourth creature doesn't raise the Bears' bonus").toBe(5);
});
