import { expect, scenario } from "judgecall";

export const about = "Rootbound Crag";

export const landTypes = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Rootbound Crag", { asEffect: true });
  expect(first.tapped, "With no Mountain or Forest, Rootbound Crag enters tapped").toBe(true);

  alice.put("battlefield", "Temple Garden");
  alice.choose(false);
  const second = alice.put("hand", "Rootbound Crag");
  alice.play(second);
  expect(second.tapped, "Temple Garden has the type Forest, so the next one enters untapped").toBe(false);
});

export const otherType = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Rootbound Crag", { asEffect: true });
  alice.put("battlefield", "Blood Crypt");
  alice.choose(false);
  const second = alice.put("hand", "Rootbound Crag");

  alice.play(second);
  expect(
    [first.tapped, second.tapped],
    "Only the one that enters after Blood Crypt, a nonbasic Mountain, is untapped",
  ).toEqual([true, false]);
});
