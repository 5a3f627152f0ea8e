import { expect, scenario } from "judgecall";

export const about = "Concealed Courtyard";

export const firstThreeLands = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Concealed Courtyard", { asEffect: true });
  const second = alice.put("battlefield", "Concealed Courtyard", { asEffect: true });
  const third = alice.put("battlefield", "Concealed Courtyard", { asEffect: true });
  const fourth = alice.put("hand", "Concealed Courtyard");

  expect(
    [first.tapped, second.tapped, third.tapped],
    "As Alice's first, second and third land, it enters untapped",
  ).toEqual([false, false, false]);
  alice.play(fourth);
  expect(fourth.tapped, "As her fourth, it enters tapped").toBe(true);
});
