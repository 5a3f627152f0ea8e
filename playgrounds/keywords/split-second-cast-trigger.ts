import { expect, scenario } from "judgecall";

export const about = "Sudden Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const kraken = bob.put("exile", "Deep-Sea Kraken", { counters: { time: 1 } });
  const sudden = alice.put("hand", "Sudden Shock");

  alice.cast(sudden, { targets: [bob] });
  game.resolveAll();
  expect(
    [kraken.counters("time"), kraken.zone, game.question],
    "The Kraken loses its last counter, but can't be cast under split second",
  ).toEqual([0, "exile", undefined]);
});
