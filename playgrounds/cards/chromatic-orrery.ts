import { expect, scenario } from "judgecall";

export const about = "Chromatic Orrery";

export const atMostFive = scenario(({ game, alice }) => {
  game.supplyMana();
  const orrery = alice.put("battlefield", "Chromatic Orrery");
  alice.put("battlefield", "Fusion Elemental");
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Watchwolf");

  alice.activate(orrery, { ability: 1 });
  game.resolveAll();
  expect(
    alice.cards("hand"),
    "With all five colors, gold cards and colorless artifacts, Alice draws five",
  ).toHaveLength(5);
});
