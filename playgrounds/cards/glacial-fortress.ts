import { expect, scenario } from "judgecall";

export const about = "Glacial Fortress";

export const landTypes = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Glacial Fortress", { asEffect: true });
  expect(first.tapped, "With no Plains or Island, Glacial Fortress enters tapped").toBe(true);

  alice.put("battlefield", "Watery Grave");
  alice.choose(false);
  const second = alice.put("hand", "Glacial Fortress");
  alice.play(second);
  expect(second.tapped, "Watery Grave has the type Island, so the next one enters untapped").toBe(false);
});

export const otherType = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Glacial Fortress", { asEffect: true });
  alice.put("battlefield", "Temple Garden");
  alice.choose(false);
  const second = alice.put("hand", "Glacial Fortress");

  alice.play(second);
  expect(
    [first.tapped, second.tapped],
    "Only the one that enters after Temple Garden, a nonbasic Plains, is untapped",
  ).toEqual([true, false]);
});
