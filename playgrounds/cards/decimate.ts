import { expect, scenario } from "judgecall";

export const about = "Decimate";

export const fourTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const decimate = alice.put("hand", "Decimate");
  const thopter = bob.put("battlefield", "Ornithopter");
  const forest = bob.put("battlefield", "Forest");
  expect(alice.canCast(decimate), "With no enchantment to target, Alice can't cast Decimate").toBe(false);

  const anthem = bob.put("battlefield", "Glorious Anthem");
  alice.cast(decimate, { targets: [thopter, thopter, anthem, forest] });
  game.resolveAll();
  expect(
    bob.cards("battlefield"),
    "Ornithopter serves as both artifact and creature, and all three are destroyed",
  ).toEqual([]);
});
