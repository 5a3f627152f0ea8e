import { expect, scenario } from "judgecall";

export const about = "Shared Animosity";

export const twoHeadedGiant = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Shared Animosity");
    const hers = alice.put("battlefield", "Grizzly Bears");
    const his = bob.put("battlefield", "Grizzly Bears");

    alice.attack([hers, carol], [his, carol]);
    expect(game.stack, "Only Alice's Bears trigger it").toHaveLength(1);
    game.resolveAll();
    expect([hers.power, his.power], "Hers get +1/+0 for Bob's, and his get nothing").toEqual([3, 2]);
  },
  { format: "two-headed giant" },
);

export const countsCreatures = scenario(({ game, alice }) => {
  alice.put("battlefield", "Shared Animosity");
  const elfShaman = alice.put("battlefield", "Elvish Visionary");
  const elfWarrior = alice.put("battlefield", "Elvish Warrior");
  const goblinShaman = alice.put("battlefield", "Guttersnipe");
  const elemental = alice.put("battlefield", "Air Elemental");
  const changeling = alice.put("battlefield", "Woodland Changeling");

  alice.attack(elfShaman, elfWarrior, goblinShaman, elemental, changeling);
  game.chooseFreely();
  expect(game.stack, "It triggers five times").toHaveLength(5);
  game.resolveAll();
  expect(elfShaman.power, "The 1/1 Elf Shaman gets +3/+0").toBe(4);
  expect(
    [elfWarrior.power, goblinShaman.power],
    "The Elf Warrior and the Goblin Shaman, each with power 2, get +2/+0",
  ).toEqual([4, 4]);
  expect(elemental.power, "The 4/4 Elemental gets +1/+0").toBe(5);
  expect(changeling.power, "The 2/2 changeling gets +4/+0").toBe(6);
});
