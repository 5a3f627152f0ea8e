import { expect, scenario } from "judgecall";

export const about = "Baral, Chief of Compliance";

export const onlyRealCounters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const baral = alice.put("battlefield", "Baral, Chief of Compliance");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const unsummon = alice.put("hand", "Unsummon");
  const counterspell = alice.put("hand", "Counterspell");
  const murder = bob.put("hand", "Murder");
  const shock = bob.put("hand", "Shock");

  bob.cast(murder, { targets: [bears] });
  alice.cast(unsummon, { targets: [bears] });
  game.resolve();
  game.resolve();
  expect([murder.zone, game.stack.length], "Unsummon leaves Murder with no target, and Baral doesn't trigger").toEqual([
    "graveyard",
    0,
  ]);
  bob.cast(shock, { targets: [alice] });
  alice.cast(counterspell, { targets: [shock] });
  game.resolve();
  expect(game.stack[0]?.source, "Counterspell does trigger him").toBe(baral);
});

export const genericOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Baral, Chief of Compliance");
  const divination = alice.put("hand", "Divination");
  const shock = alice.put("hand", "Shock");

  alice.cast(divination);
  alice.cast(shock, { targets: [bob] });
  expect(
    [divination.manaSpent, shock.manaSpent],
    "Divination drops to two mana, but Shock still costs its one red",
  ).toEqual([2, 1]);
});

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Baral, Chief of Compliance");
  const think = alice.put("graveyard", "Think Twice");
  const burst = alice.put("hand", "Burst Lightning");

  alice.cast(think, { using: "flashback" });
  expect([think.manaSpent, think.manaValue], "Think Twice's flashback drops from three mana to two").toEqual([2, 2]);
  alice.cast(burst, { targets: [bob], kicked: true });
  expect(
    [burst.manaSpent, burst.manaValue],
    "Kicked Burst Lightning drops from five mana to four, and its mana value is still 1",
  ).toEqual([4, 1]);
});
