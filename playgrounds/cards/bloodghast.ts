import { expect, scenario } from "judgecall";

export const about = "Bloodghast";

export const mustBeThereFirst = scenario(({ game, alice }) => {
  const bloodghast = alice.put("battlefield", "Bloodghast");

  alice.play(alice.put("hand", "Swamp"));
  bloodghast.sacrifice();
  expect(game.stack, "Sacrificing it just after the land enters triggers nothing").toHaveLength(0);
  alice.put("battlefield", "Swamp", { asEffect: true });
  game.resolveAll();
  alice.choose(true);
  expect(bloodghast.zone, "The next land brings it back").toBe("battlefield");
});
