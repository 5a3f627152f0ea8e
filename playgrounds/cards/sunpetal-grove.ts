import { expect, scenario } from "judgecall";

export const about = "Sunpetal Grove";

export const landTypes = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Sunpetal Grove", { asEffect: true });
  expect(first.tapped, "With no Forest or Plains, Sunpetal Grove enters tapped").toBe(true);

  alice.put("battlefield", "Hallowed Fountain");
  alice.choose(false);
  const second = alice.put("hand", "Sunpetal Grove");
  alice.play(second);
  expect(second.tapped, "Hallowed Fountain has the type Plains, so the next one enters untapped").toBe(false);
});

export const otherType = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Sunpetal Grove", { asEffect: true });
  alice.put("battlefield", "Stomping Ground");
  alice.choose(false);
  const second = alice.put("hand", "Sunpetal Grove");

  alice.play(second);
  expect(
    [first.tapped, second.tapped],
    "Only the one that enters after Stomping Ground, a nonbasic Forest, is untapped",
  ).toEqual([true, false]);
});
