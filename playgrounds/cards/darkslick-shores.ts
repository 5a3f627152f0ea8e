import { expect, scenario } from "judgecall";

export const about = "Darkslick Shores";

export const firstThreeLands = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Darkslick Shores", { asEffect: true });
  const second = alice.put("battlefield", "Darkslick Shores", { asEffect: true });
  const third = alice.put("battlefield", "Darkslick Shores", { asEffect: true });
  expect(
    [first.tapped, second.tapped, third.tapped],
    "With no, one or two other lands, the Shores enter untapped",
  ).toEqual([false, false, false]);

  const fourth = alice.put("battlefield", "Darkslick Shores", { asEffect: true });
  expect(fourth.tapped, "With three other lands, they enter tapped").toBe(true);
});
