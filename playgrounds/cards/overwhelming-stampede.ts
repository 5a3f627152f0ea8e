import { expect, scenario } from "judgecall";

export const about = "Overwhelming Stampede";

export const powerOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const lions = alice.put("battlefield", "Savannah Lions");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = alice.put("battlefield", "Serra Angel");
  const stampede = alice.put("hand", "Overwhelming Stampede");
  const growth = alice.put("hand", "Giant Growth");

  alice.cast(stampede);
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  expect(
    [lions.power, lions.toughness, angel.power, bears.power],
    "The Bears grow to 5 power in response, so every creature gets +5/+5",
  ).toEqual([7, 6, 9, 10]);
  expect([lions.has("trample"), bears.has("trample"), angel.has("trample")], "They all gain trample").toEqual([
    true,
    true,
    true,
  ]);
});
