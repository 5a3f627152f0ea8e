import { expect, scenario } from "judgecall";

export const about = "Glissa Sunslayer";

export const whichCounters = scenario(({ game, alice, bob }) => {
  const glissa = alice.put("battlefield", "Glissa Sunslayer");
  const giant = bob.put("battlefield", "Hill Giant", { tapped: true, counters: { "+1/+1": 2, flying: 1 } });

  alice.attack(glissa);
  game.advanceTo("first-strike damage");
  alice.choose(2);
  alice.choose(giant);
  giant.addCounters("shield");
  game.resolve();
  expect(
    [2, 3, 4].map((count) => game.isLegal(() => alice.choose(count))),
    "As it resolves, Alice may remove two or three counters, but not four",
  ).toEqual([true, true, false]);
  alice.choose(3);
  game.chooseFreely("shield", "flying");
  expect(
    [giant.counters("+1/+1"), giant.counters("flying"), giant.counters("shield")],
    "She takes one of each kind, including a shield counter added in response",
  ).toEqual([1, 0, 0]);
});
