import { expect, scenario } from "judgecall";

export const about = "Rift Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("exile", "Rift Bolt", { counters: { time: 1 } });
  const stifle = bob.put("hand", "Stifle");

  game.advanceTo("upkeep", alice);
  bob.cast(stifle, { targets: game.stack });
  game.resolveAll();
  expect(bolt.counters("time"), "With the upkeep trigger countered, the counter stays").toBe(1);

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(bolt.counters("time"), "It triggers again in her next upkeep, and removes the counter").toBe(0);
});
