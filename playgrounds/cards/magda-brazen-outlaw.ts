import { expect, scenario } from "judgecall";

export const about = "Magda, Brazen Outlaw";

export const alreadyTapped = scenario(({ game, alice }) => {
  const magda = alice.put("battlefield", "Magda, Brazen Outlaw");

  magda.tap();
  expect(game.stack, "Tapping the untapped Magda triggers her").toHaveLength(1);
  game.resolve();
  magda.tap();
  expect(game.stack, "Tapping her again doesn't").toHaveLength(0);
});

export const needsAWayToTap = scenario(({ game, alice }) => {
  const magda = alice.put("battlefield", "Magda, Brazen Outlaw");

  expect(alice.canActivate(magda), "Alice has nothing to activate that would tap Magda").toBe(false);
  alice.attack(magda);
  game.resolve();
  expect(alice.cards("battlefield"), "Attacking taps her, and makes a Treasure").toContain("Treasure Token");
});
