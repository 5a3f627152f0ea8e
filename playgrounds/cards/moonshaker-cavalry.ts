import { expect, scenario } from "judgecall";

export const about = "Moonshaker Cavalry";

export const fixedOnResolution = scenario(({ game, alice }) => {
  const cavalry = alice.put("battlefield", "Moonshaker Cavalry", { asEffect: true });
  const bears = alice.put("battlefield", "Grizzly Bears");

  game.resolve();
  expect(
    [bears.power, bears.has("flying")],
    "The Bears arrive in response, so X is 2 with the Cavalry, and they are a flying 4/4",
  ).toEqual([4, true]);
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect([giant.power, giant.has("flying")], "A Giant that arrives later gets nothing").toEqual([3, false]);
  expect([bears.power, cavalry.power], "The bonus stays +2/+2 with three creatures").toEqual([4, 8]);
});
