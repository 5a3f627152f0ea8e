import { expect, scenario } from "judgecall";

export const about = "Mox Opal";

export const secondOpal = scenario(({ game, alice }) => {
  const first = alice.put("battlefield", "Mox Opal");
  alice.put("battlefield", "Ornithopter");
  const second = alice.put("hand", "Mox Opal");

  alice.cast(second);
  game.resolve();
  expect(
    [second.zone, game.question?.player],
    "As the second Opal arrives, Alice must apply the legend rule before she can act",
  ).toEqual(["battlefield", alice]);
  alice.choose(second);
  expect(
    [first.zone, alice.canActivate(second)],
    "Back at two artifacts, she can't tap the Opal that she kept",
  ).toEqual(["graveyard", false]);

  alice.put("battlefield", "Sol Ring");
  expect(alice.canActivate(second), "With a third artifact that stays, she can").toBe(true);
});
