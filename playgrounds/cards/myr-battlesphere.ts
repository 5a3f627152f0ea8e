import { expect, scenario } from "judgecall";

export const about = "Myr Battlesphere";

export const battlesphereGone = scenario(({ game, alice, bob }) => {
  const sphere = alice.put("battlefield", "Myr Battlesphere");
  const iron = alice.put("battlefield", "Iron Myr");
  const gold = alice.put("battlefield", "Gold Myr");

  alice.attack(sphere);
  sphere.destroy();
  game.resolve();
  alice.choose([iron, gold]);
  expect(
    [iron.tapped, gold.tapped, bob.life],
    "The Battlesphere is destroyed in response, but Alice taps two Myr and Bob takes 2",
  ).toEqual([true, true, 18]);
  expect(sphere.power, "The card in the graveyard gets no bonus").toBe(4);
});

export const anyMyr = scenario(({ game, alice, bob }) => {
  const sphere = alice.put("battlefield", "Myr Battlesphere");
  const iron = alice.put("battlefield", "Iron Myr");

  alice.attack(sphere);
  expect(game.question, "Alice chooses nothing as the ability triggers").toBeUndefined();
  const gold = alice.put("battlefield", "Gold Myr", { summoningSick: true });
  game.resolve();
  expect(game.question?.options, "As it resolves, she can tap only her two untapped Myr, so X is 2 at most").toEqual([
    iron,
    gold,
  ]);
  alice.choose([iron, gold]);
  expect(
    [iron.tapped, gold.tapped, sphere.power, bob.life],
    "She taps Iron Myr and a Gold Myr that has just arrived, for +2/+0 and 2 damage",
  ).toEqual([true, true, 6, 18]);
});
