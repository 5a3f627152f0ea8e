import { expect, scenario } from "judgecall";

export const about = "Control Magic";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const magic = alice.put("hand", "Control Magic");
  const visionary = bob.put("battlefield", "Elvish Visionary", { counters: { "+1/+1": 1 } });

  alice.cast(magic, { targets: [visionary] });
  game.resolveAll();
  expect(
    [visionary.controller, visionary.power, alice.cards("hand")],
    "Alice gets the Visionary with its counter, and no card",
  ).toEqual([alice, 2, []]);
});
