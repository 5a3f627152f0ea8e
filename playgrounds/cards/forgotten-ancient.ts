import { expect, scenario } from "judgecall";

export const about = "Forgotten Ancient";

export const counterFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ancient = alice.put("battlefield", "Forgotten Ancient");
  const bolt = bob.put("hand", "Lightning Bolt");
  const shock = bob.put("hand", "Shock");

  bob.cast(bolt, { targets: [ancient] });
  game.resolve();
  alice.choose(true);
  game.resolve();
  expect([ancient.zone, ancient.damage], "The counter arrives first, so the Ancient survives Lightning Bolt").toEqual([
    "battlefield",
    3,
  ]);

  bob.cast(shock, { targets: [alice] });
  game.resolve();
  alice.choose(false);
  expect(ancient.counters("+1/+1"), "Alice may decline the next counter").toBe(1);
});
