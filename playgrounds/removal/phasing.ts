import { expect, scenario } from "judgecall";

export const about = "Slip Out the Back";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = alice.put("battlefield", "Elvish Visionary");
  const back = alice.put("hand", "Slip Out the Back");
  const pyroclasm = bob.put("hand", "Pyroclasm");

  alice.cast(back, { targets: [visionary] });
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  bob.cast(pyroclasm);
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  expect(
    [visionary.zone, visionary.counters("+1/+1"), game.stack.length],
    "It misses Pyroclasm, and returns with its counter and no trigger",
  ).toEqual(["battlefield", 1, 0]);
});
