import { expect, scenario } from "judgecall";

export const about = "Tyrite Sanctum";

export const indestructible = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sanctum = alice.put("battlefield", "Tyrite Sanctum");
  const god = alice.put("battlefield", "The Scarab God");
  const murder = bob.put("hand", "Murder");

  alice.activate(sanctum, { ability: 2, targets: [god] });
  game.resolveAll();
  bob.cast(murder, { targets: [god] });
  game.resolveAll();
  expect([god.has("indestructible"), god.zone], "With the counter, The Scarab God survives Murder").toEqual([
    true,
    "battlefield",
  ]);
});

export const alreadyAGod = scenario(({ game, alice }) => {
  game.supplyMana();
  const sanctum = alice.put("battlefield", "Tyrite Sanctum");
  const god = alice.put("battlefield", "The Scarab God");

  alice.activate(sanctum, { ability: 1, targets: [god] });
  game.resolveAll();
  expect(god.counters("+1/+1"), "The Scarab God is a legal target, and gets a counter").toBe(1);
});
