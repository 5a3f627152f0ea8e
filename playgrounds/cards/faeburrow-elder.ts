import { expect, scenario } from "judgecall";

export const about = "Faeburrow Elder";

export const atMostFive = scenario(({ alice }) => {
  const elder = alice.put("battlefield", "Faeburrow Elder");
  alice.put("battlefield", "Fusion Elemental");
  alice.put("battlefield", "Ornithopter");

  expect(
    [elder.power, elder.toughness],
    "With all five colors, a gold card and a colorless one, the Elder is a 5/5",
  ).toEqual([5, 5]);
  alice.activate(elder);
  expect(alice.manaPool, "It taps for five mana, none of it colorless").toBe("{W}{U}{B}{R}{G}");
});

export const countsItself = scenario(({ alice }) => {
  const elder = alice.put("battlefield", "Faeburrow Elder");

  expect([elder.power, elder.toughness], "Alone, the Elder is a 2/2").toEqual([2, 2]);
  alice.activate(elder);
  expect(alice.manaPool, "It taps for one white and one green").toBe("{W}{G}");
});
