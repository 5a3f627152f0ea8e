import { expect, scenario } from "judgecall";

export const about = "Rift Bolt";

export default scenario(({ game, alice }) => {
  const bolt = alice.put("exile", "Rift Bolt", { counters: { time: 1 } });

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(false);
  expect([bolt.zone, bolt.counters("time")], "Alice declines, and Rift Bolt stays in exile with no counters").toEqual([
    "exile",
    0,
  ]);

  game.advanceTo("upkeep", alice);
  expect(game.stack.length, "It isn't suspended any more, so the next upkeep brings no trigger").toBe(0);
});
