import { expect, scenario } from "judgecall";

export const about = "Bala Ged Recovery";

export default scenario(({ alice }) => {
  const recovery = alice.put("hand", "Bala Ged Recovery");
  const forest = alice.put("hand", "Forest");

  alice.play(recovery, { face: "Bala Ged Sanctuary" });
  expect(
    [recovery.tapped, alice.canPlay(forest)],
    "The Sanctuary enters tapped, and was Alice's land for the turn",
  ).toEqual([true, false]);
});
