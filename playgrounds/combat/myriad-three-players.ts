import { expect, scenario } from "judgecall";

export const about = "Wyrm's Crossing Patrol";

export default scenario(({ game, alice, bob, carol }) => {
  const patrol = alice.put("battlefield", "Wyrm's Crossing Patrol");
  alice.put("battlefield", "Campaign of Vengeance");
  carol.put("battlefield", "Ghostly Prison");

  alice.attack([patrol, bob]);
  alice.choose([patrol]);
  game.resolveAll();
  alice.choose(true);
  expect(
    alice.card("Wyrm's Crossing Patrol", "battlefield", 1).attacking,
    "A token attacks Carol, and nothing is paid for her Prison",
  ).toBe(true);
  expect(
    [alice.cards("battlefield").length, alice.life],
    "It triggers neither its own myriad nor the Campaign",
  ).toEqual([3, 21]);
});
