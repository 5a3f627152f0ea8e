import { expect, scenario } from "judgecall";

export const about = "Esper Sentinel";

export const firstSpellAlreadyCast = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const sentinel = alice.put("hand", "Esper Sentinel");
  const shock = bob.put("hand", "Shock");
  const bolt = bob.put("hand", "Lightning Bolt");
  const growth = carol.put("hand", "Giant Growth");

  bob.cast(shock, { targets: [alice] });
  game.resolve();
  alice.cast(sentinel);
  game.resolve();
  bob.cast(bolt, { targets: [alice] });
  expect(game.stack[0]?.source, "The Bolt is Bob's second spell, so the Sentinel doesn't trigger").toBe(bolt);
  carol.cast(growth, { targets: [sentinel] });
  expect(game.stack[0]?.source, "It does trigger for Carol's first").toBe(sentinel);
});

export const powerOnResolution = scenario(({ game, alice, bob }) => {
  const sentinel = alice.put("battlefield", "Esper Sentinel");
  const growth = alice.put("hand", "Giant Growth");
  const shock = bob.put("hand", "Shock");
  alice.addMana("{G}");
  bob.addMana("{R}{R}{R}{R}{R}");

  bob.cast(shock, { targets: [alice] });
  alice.cast(growth, { targets: [sentinel] });
  game.resolveAll();
  bob.choose(true);
  expect(bob.manaPool, "The Sentinel grew to 4 power in response, so paying takes all four of Bob's spare mana").toBe(
    "",
  );
});

export const lastKnownPower = scenario(({ game, alice, bob }) => {
  const sentinel = alice.put("battlefield", "Esper Sentinel", { counters: { "+1/+1": 2 } });
  const shock = bob.put("hand", "Shock");
  bob.addMana("{R}{R}{R}{R}{R}");

  bob.cast(shock, { targets: [alice] });
  sentinel.destroy();
  game.resolve();
  bob.choose(true);
  expect(bob.manaPool, "The Sentinel died as a 3/3, so Bob pays three of his four spare mana").toBe("{R}");
});

export const negativePower = scenario(({ game, alice, bob, carol }) => {
  const sentinel = alice.put("battlefield", "Esper Sentinel");
  const shrink = bob.put("hand", "Shrink");
  bob.addMana("{G}");
  const shock = carol.put("hand", "Shock");
  carol.addMana("{R}");

  bob.cast(shrink, { targets: [sentinel] });
  game.resolveAll();
  carol.cast(shock, { targets: [bob] });
  game.resolve();
  expect(
    [sentinel.power, game.isLegal(() => carol.choose(true))],
    "The Sentinel's power is -4, so Carol could pay with no mana at all",
  ).toEqual([-4, true]);
  carol.choose(false);
  expect(
    alice.cards("hand"),
    "She refuses anyway, so Alice draws a second card after the one for Bob's spell",
  ).toHaveLength(2);
});
