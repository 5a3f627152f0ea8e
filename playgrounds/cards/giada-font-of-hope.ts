import { expect, scenario } from "judgecall";

export const about = "Giada, Font of Hope";

export const alreadyControl = scenario(({ alice }) => {
  alice.put("battlefield", "Giada, Font of Hope");

  const first = alice.put("battlefield", "Serra Angel", { asEffect: true });
  expect(first.counters("+1/+1"), "The first Angel gets one counter, for Giada").toBe(1);
  const second = alice.put("battlefield", "Serra Angel", { asEffect: true });
  expect(second.counters("+1/+1"), "The second gets two, counting the Angel that came after Giada").toBe(2);
});
