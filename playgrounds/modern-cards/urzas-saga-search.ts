import { expect, scenario } from "judgecall";

export const about = "Urza's Saga";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  game.startAt("draw", alice);
  alice.put("battlefield", "Urza's Saga", { counters: { lore: 2 } });
  const ballista = alice.put("library", "Walking Ballista");
  const sentinel = alice.put("library", "Esper Sentinel");
  const needle = alice.put("library", "Sol Ring");
  const thopter = alice.put("library", "Ornithopter");

  game.advanceTo("precombat main");
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(ballista)),
    "Alice can't find Walking Ballista",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose(sentinel)),
    "She can't find Esper Sentinel",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose(thopter)),
    "She could find Ornithopter",
  ).toBe(true);

  alice.choose(needle);
  expect(needle.zone, "She takes Sol Ring").toBe("battlefield");
});
