import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ alice, bob }) => {
  const mountain = alice.put("battlefield", "Mountain");
  const bolt = alice.put("hand", "Lightning Bolt");
  const scout = bob.put("battlefield", "Gladecover Scout");

  expectIllegal(() => alice.cast(bolt, { targets: [scout] }), "702.11b", "The Bolt can't target the Scout");
  expect([bolt.zone, mountain.tapped], "Alice still has the Bolt and her untapped Mountain").toEqual(["hand", false]);
});
