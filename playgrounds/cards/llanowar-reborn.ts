import { expect, scenario } from "judgecall";

export const about = "Llanowar Reborn";

export const counterWaits = scenario(({ alice }) => {
  const land = alice.put("battlefield", "Llanowar Reborn");

  expect(
    [land.counters("+1/+1"), land.is("creature"), land.power],
    "The land has a +1/+1 counter, but no power",
  ).toEqual([1, false, undefined]);
  alice.put("battlefield", "Living Plane");
  expect([land.power, land.toughness], "Made a 1/1 creature by Living Plane, it is 2/2").toEqual([2, 2]);
});
