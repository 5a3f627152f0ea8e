import { expect, scenario } from "judgecall";

export const about = "Serra Ascendant";

export const growsInTime = scenario(({ game, alice, bob }) => {
  alice.life = 29;
  const ascendant = alice.put("battlefield", "Serra Ascendant");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(ascendant);
  bob.block([bears, ascendant]);
  game.advanceTo("end of combat");
  expect(
    [alice.life, ascendant.damage, ascendant.zone],
    "Alice reaches 30 life, so the Ascendant survives 2 damage",
  ).toEqual([30, 2, "battlefield"]);
});

export const twoHeadedGiant = scenario(
  ({ alice, bob, carol }) => {
    const ascendant = alice.put("battlefield", "Serra Ascendant");
    const sorcerer = carol.put("battlefield", "Prodigal Sorcerer");

    expect([ascendant.power, ascendant.has("flying")], "With the team at 30 life, it is a 6/6 flier").toEqual([
      6,
      true,
    ]);
    sorcerer.dealDamage(bob, 1);
    expect(
      [ascendant.power, ascendant.has("flying")],
      "Damage to her teammate makes Alice's Ascendant a 1/1 again",
    ).toEqual([1, false]);
  },
  { format: "two-headed giant" },
);
