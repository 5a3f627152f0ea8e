import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Omniscience";

export const notWithOverload = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Omniscience");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const free = alice.put("hand", "Cyclonic Rift");
  const overloaded = alice.put("hand", "Cyclonic Rift");

  alice.cast(free, { using: "free", targets: [bears] });
  game.resolve();
  expect([bears.zone, giant.zone], "Cast for free, Cyclonic Rift returns just its target").toEqual([
    "hand",
    "battlefield",
  ]);
  alice.cast(overloaded, { using: "overload" });
  expect([game.question, overloaded.manaSpent], "To overload one, Alice has to pay all seven mana").toEqual([
    undefined,
    7,
  ]);
});

export const additionalCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Omniscience");
  const burst = alice.put("hand", "Burst Lightning");
  const voice = alice.put("hand", "Tormenting Voice");

  alice.cast(burst, { using: "free", kicked: true, targets: [bob] });
  expect(burst.manaSpent, "Alice pays only the kicker's four mana for Burst Lightning").toBe(4);
  game.resolve();
  expect(alice.canCast(voice, { using: "free" }), "With nothing to discard, she can't cast Tormenting Voice").toBe(
    false,
  );
  const forest = alice.put("hand", "Forest");
  alice.cast(voice, { using: "free" });
  expect([voice.manaSpent, forest.zone], "With a Forest she can, for no mana, and discards it").toEqual([
    0,
    "graveyard",
  ]);
});

export const firstSpellIsSafe = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const omniscience = alice.put("hand", "Omniscience");
  const angel = alice.put("hand", "Serra Angel");

  alice.cast(omniscience);
  game.resolve();
  expect(game.priority, "Alice has priority as soon as Omniscience has resolved").toBe(alice);
  alice.cast(angel, { using: "free" });
  bob.cast(bob.put("hand", "Disenchant"), { targets: [omniscience] });
  game.resolveAll();
  expect([omniscience.zone, angel.zone], "Bob can destroy it only after she has cast her free Angel").toEqual([
    "graveyard",
    "battlefield",
  ]);
});

export const normalTiming = scenario(({ game, alice }) => {
  game.startAt("upkeep");
  alice.put("battlefield", "Omniscience");
  const divination = alice.put("hand", "Divination");
  const shock = alice.put("hand", "Shock");

  expectIllegal(
    () => alice.cast(divination, { using: "free" }),
    "307.1",
    "Alice can't cast a free sorcery in her upkeep",
  );
  expect(alice.canCast(shock), "She can cast a free instant then").toBe(true);
  game.advanceTo("precombat main");
  expect(alice.canCast(divination), "The sorcery can be cast in her main phase").toBe(true);
});
