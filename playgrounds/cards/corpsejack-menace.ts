import { expect, scenario } from "judgecall";

export const about = "Corpsejack Menace";

export const menacesMultiply = scenario(({ alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Corpsejack Menace");
  alice.put("battlefield", "Corpsejack Menace");

  bears.addCounters("+1/+1", 1, { asEffect: true });
  expect(bears.counters("+1/+1"), "With two Menaces, one counter becomes four").toBe(4);
  alice.put("battlefield", "Corpsejack Menace");
  giant.addCounters("+1/+1", 1, { asEffect: true });
  expect(giant.counters("+1/+1"), "With three, it becomes eight").toBe(8);
});
