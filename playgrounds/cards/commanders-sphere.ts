import { expect, scenario } from "judgecall";

export const about = "Commander's Sphere";

export const noCommander = scenario(({ alice }) => {
  const sphere = alice.put("battlefield", "Commander's Sphere");

  alice.activate(sphere, { ability: 0 });
  expect([sphere.tapped, alice.manaPool], "Alice has no commander, so tapping the Sphere adds nothing").toEqual([
    true,
    "",
  ]);
});

export const colorlessCommander = scenario(
  ({ alice }) => {
    alice.put("command", "Kozilek, Butcher of Truth");
    const sphere = alice.put("battlefield", "Commander's Sphere");

    alice.activate(sphere, { ability: 0 });
    expect(
      [sphere.tapped, alice.manaPool],
      "With Kozilek as commander, the Sphere adds nothing, not even colorless mana",
    ).toEqual([true, ""]);
  },
  { format: "commander" },
);
