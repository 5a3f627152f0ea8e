import { expect, scenario } from "judgecall";

export const about = "Cloud Key";

export const onlyGenericMana = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Cloud Key");
  alice.choose("instant");
  const bears = alice.put("hand", "Grizzly Bears");
  const shock = alice.put("hand", "Shock");
  const strike = alice.put("hand", "Lightning Strike");

  alice.cast(bears);
  alice.cast(shock, { targets: [bob] });
  alice.cast(strike, { targets: [bob] });
  expect(strike.manaSpent, "With instant chosen, Lightning Strike costs one").toBe(1);
  expect(shock.manaSpent, "Shock still costs its red mana").toBe(1);
  expect(bears.manaSpent, "The Bears still cost two").toBe(2);
});

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Cloud Key");
  alice.choose("instant");
  const burst = alice.put("hand", "Burst Lightning");
  const think = alice.put("graveyard", "Think Twice");

  alice.cast(burst, { kicked: true, targets: [bob] });
  expect(
    [burst.manaSpent, burst.manaValue],
    "The kicker is added before the discount, so Burst Lightning costs four, with mana value 1",
  ).toEqual([4, 1]);
  alice.cast(think, { using: "flashback" });
  expect(think.manaSpent, "Flashing back Think Twice costs two rather than three").toBe(2);
});
