import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Rift Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("exile", "Rift Bolt", { counters: { time: 1 } });
  const stifle = bob.put("hand", "Stifle");

  game.advanceTo("upkeep", alice);
  game.resolve();
  bob.cast(stifle, { targets: game.stack });
  game.resolveAll();
  expect(
    [bolt.zone, bolt.counters("time")],
    "With the casting trigger countered, it stays in exile with no counters",
  ).toEqual(["exile", 0]);
  expectIllegal(() => alice.cast(bolt, { targets: [bob] }), "601.3", "Alice can't cast it");

  game.advanceTo("upkeep", alice);
  expect(game.stack.length, "It is no longer suspended, so nothing triggers in her next upkeep").toBe(0);
});
