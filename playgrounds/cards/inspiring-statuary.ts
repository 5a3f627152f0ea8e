import { expect, scenario } from "judgecall";

export const about = "Inspiring Statuary";

export const tapThenSacrifice = scenario(({ alice }) => {
  alice.put("battlefield", "Inspiring Statuary");
  const thopter = alice.put("battlefield", "Ornithopter");
  const reap = alice.put("hand", "Altar's Reap");
  alice.addMana("{B}");

  alice.cast(reap, { helpers: [thopter] });
  expect([reap.zone, thopter.zone], "Ornithopter pays one mana of Altar's Reap, and is its sacrifice too").toEqual([
    "stack",
    "graveyard",
  ]);
});

export const redundant = scenario(({ alice }) => {
  alice.put("battlefield", "Inspiring Statuary", { tapped: true });
  alice.put("battlefield", "Inspiring Statuary", { tapped: true });
  const thopter = alice.put("battlefield", "Ornithopter");
  const divination = alice.put("hand", "Divination");
  alice.addMana("{U}");

  expect(
    alice.canCast(divination, { helpers: [thopter] }),
    "One blue mana and one untapped artifact can't pay for Divination",
  ).toBe(false);
  alice.addMana("{U}");
  expect(
    alice.canCast(divination, { helpers: [thopter] }),
    "With a second mana they can, since the Thopter pays for one",
  ).toBe(true);
});
