import { expect, scenario } from "judgecall";

export const about = "Serra Angel";

export default scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = alice.put("battlefield", "Serra Angel");
  bob.put("battlefield", "Hill Giant");

  alice.attack(bears, angel);
  game.advanceTo("precombat main", bob);
  expect(
    [bears.tapped, angel.tapped],
    "On Bob's turn the Bears are still tapped, and only the Angel can block",
  ).toEqual([true, false]);

  game.advanceTo("upkeep", alice);
  expect(bears.tapped, "The Bears untap on Alice's next turn").toBe(false);
});
