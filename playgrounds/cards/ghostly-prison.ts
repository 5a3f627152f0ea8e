import { expect, scenario } from "judgecall";

export const about = "Ghostly Prison";

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    const bears = alice.put("battlefield", "Grizzly Bears");
    carol.put("battlefield", "Ghostly Prison");
    game.startAt("beginning of combat");
    const forests = [1, 2, 3, 4].map(() => alice.put("battlefield", "Forest"));

    alice.attack([bears, carol]);
    expect(bears.attacking, "The Bears attack Carol's team").toBe(true);
    expect(
      forests.filter((forest) => forest.tapped),
      "Alice pays two mana, not two for each head",
    ).toHaveLength(2);
  },
  { format: "two-headed giant" },
);

export const planeswalker = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Ghostly Prison");
  const jace = bob.put("battlefield", "Jace Beleren");

  expect(alice.canAttack([bears, bob]), "With no mana, Alice can't attack Bob").toBe(false);
  alice.attack([bears, jace]);
  game.advanceTo("end of combat");
  expect(jace.counters("loyalty"), "Her Bears attack his Jace for free, and take 2 loyalty").toBe(1);
});
