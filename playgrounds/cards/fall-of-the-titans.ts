import { expect, scenario } from "judgecall";

export const about = "Fall of the Titans";

export const sameManaValue = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fall = alice.put("hand", "Fall of the Titans");

  alice.cast(alice.put("hand", "Fog"));
  alice.cast(fall, { using: "surge", x: 3, targets: [bob] });
  expect(
    [fall.manaSpent, fall.manaValue],
    "With X as 3, Alice pays four mana, but the printed cost still gives mana value 7",
  ).toEqual([4, 7]);
});
