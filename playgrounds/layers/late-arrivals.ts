import { expect, scenario } from "judgecall";

export const about = "Ethereal Guidance";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const etherealGuidance = alice.put("hand", "Ethereal Guidance");
  const viper = alice.put("hand", "Ambush Viper");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(etherealGuidance);
  alice.cast(viper);
  game.resolve();
  game.resolveAll();
  expect(
    [
      [bears.power, bears.toughness],
      [viper.power, viper.toughness],
    ],
    "The Bears get +2/+1, and so does a Viper cast in response",
  ).toEqual([
    [4, 3],
    [4, 2],
  ]);

  alice.cast(giant);
  game.resolveAll();
  expect([giant.power, giant.toughness], "A Giant cast afterwards doesn't").toEqual([3, 3]);
});
