import { expect, scenario } from "judgecall";

export const about = "Aven Interrupter";

export const newSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const burst = alice.put("hand", "Burst Lightning");
  const interrupter = bob.put("hand", "Aven Interrupter");

  alice.cast(burst, { kicked: true, targets: [bob] });
  bob.cast(interrupter);
  game.advanceTo("precombat main", alice);
  alice.cast(burst, { kicked: false, targets: [alice] });
  game.resolveAll();
  expect([bob.life, alice.life], "First kicked and aimed at Bob, it is now unkicked and has a new target").toEqual([
    20, 18,
  ]);
});

export const uncounterable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tyrant = alice.put("hand", "Carnage Tyrant");
  const interrupter = bob.put("hand", "Aven Interrupter");

  alice.cast(tyrant);
  bob.cast(interrupter);
  game.resolveAll();
  expect(tyrant.zone, "The Tyrant is exiled, and doesn't resolve").toBe("exile");
});

export const laterAsASorcery = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const interrupter = alice.put("hand", "Aven Interrupter");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(shock, { targets: [bob] });
  alice.cast(interrupter);
  game.resolveAll();
  expect([shock.zone, alice.canCast(shock)], "Alice can't cast Shock on the turn it is plotted").toEqual([
    "exile",
    false,
  ]);
  game.advanceTo("upkeep", alice);
  expect(alice.canCast(shock), "Nor in her next upkeep").toBe(false);
  game.advanceTo("precombat main");
  bob.cast(bolt, { targets: [alice] });
  expect(alice.canCast(shock), "Nor in response to a spell in her main phase").toBe(false);
  game.resolveAll();
  alice.cast(shock, { targets: [bob] });
  expect([shock.zone, shock.manaSpent], "With the stack empty, she casts it for free").toEqual(["stack", 0]);
});
