import { expect, scenario } from "judgecall";

export const about = "End-Raze Forerunners";

export const laterCreatures = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.put("battlefield", "End-Raze Forerunners", { asEffect: true });
  game.resolve();
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect(
    [bears.power, bears.has("vigilance"), bears.has("trample")],
    "The Bears get +2/+2, vigilance and trample",
  ).toEqual([4, true, true]);
  expect(
    [giant.power, giant.has("vigilance"), giant.has("trample")],
    "A Giant that enters afterward gets none of it",
  ).toEqual([3, false, false]);
});
