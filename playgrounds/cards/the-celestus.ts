import { expect, scenario } from "judgecall";

export const about = "The Celestus";

export const checkedBeforeUntapping = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "The Celestus", { asEffect: true });
  alice.put("battlefield", "Meekstone");
  expect(game.dayNight, "The Celestus makes it day").toBe("day");
  const liberator = bob.put("battlefield", "Outland Liberator", { tapped: true });

  game.advanceTo("upkeep", bob);
  expect(
    [game.dayNight, liberator.power, liberator.tapped],
    "Night falls first, so the 2/2 is already a 3/3 when Bob untaps, and stays tapped",
  ).toEqual(["night", 3, true]);
});
