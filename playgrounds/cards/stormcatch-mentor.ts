import { expect, scenario } from "judgecall";

export const about = "Stormcatch Mentor";

export const genericOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Stormcatch Mentor");
  const shock = alice.put("hand", "Shock");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  alice.cast(shock, { targets: [bob] });
  expect([divination.manaSpent, shock.manaSpent], "Divination costs two, and Shock still costs {R}").toEqual([2, 1]);
});

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Stormcatch Mentor");
  const firebolt = alice.put("graveyard", "Firebolt");
  const burst = alice.put("hand", "Burst Lightning");

  alice.cast(firebolt, { using: "flashback", targets: [bob] });
  expect(
    [firebolt.manaSpent, firebolt.manaValue],
    "Firebolt's flashback costs four instead of five, at mana value 1",
  ).toEqual([4, 1]);
  alice.cast(burst, { kicked: true, targets: [bob] });
  expect([burst.manaSpent, burst.manaValue], "So does a kicked Burst Lightning").toEqual([4, 1]);
});
