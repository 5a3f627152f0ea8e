import { expect, scenario } from "judgecall";

export const about = "Runaway Steam-Kin";

export const checkedTwice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const kin = alice.put("battlefield", "Runaway Steam-Kin", { counters: { "+1/+1": 2 } });
  const shock = alice.put("hand", "Shock");
  const bolt = alice.put("hand", "Lightning Bolt");
  const goblin = alice.put("hand", "Raging Goblin");

  alice.cast(shock, { targets: [bob] });
  alice.cast(bolt, { targets: [bob] });
  expect(game.stack, "With two counters, both red spells trigger it").toHaveLength(4);
  game.resolveAll();
  expect(kin.counters("+1/+1"), "The second trigger finds three counters and adds none").toBe(3);
  alice.cast(goblin);
  expect(game.stack, "With three, the next red spell doesn't trigger it").toHaveLength(1);
});

export const paidWithItsCounters = scenario(({ game, alice, bob }) => {
  const kin = alice.put("battlefield", "Runaway Steam-Kin", { counters: { "+1/+1": 3 } });
  const shock = alice.put("hand", "Shock");

  alice.cast(shock, { targets: [bob] });
  game.resolve();
  expect(kin.counters("+1/+1"), "Its three counters pay for Shock, so it triggers and gets one back").toBe(1);
});

export const notItself = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const kin = alice.put("hand", "Runaway Steam-Kin");
  const shock = alice.put("hand", "Shock");
  const bolt = alice.put("hand", "Lightning Bolt");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(kin);
  expect(game.stack, "Casting the Steam-Kin triggers nothing").toHaveLength(1);
  game.resolve();
  alice.cast(shock, { targets: [bob] });
  game.resolve();
  expect([kin.counters("+1/+1"), shock.zone], "It has a counter while Shock is still on the stack").toEqual([
    1,
    "stack",
  ]);
  alice.cast(bolt, { targets: [bob] });
  bob.cast(counterspell, { targets: [bolt] });
  game.resolveAll();
  expect([kin.counters("+1/+1"), bob.life], "Lightning Bolt is countered, and still gives a second counter").toEqual([
    2, 18,
  ]);
});
