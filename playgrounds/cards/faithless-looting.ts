import { expect, scenario } from "judgecall";

export const about = "Faithless Looting";

export const nothingInBetween = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const [bolt, forest] = alice.setLibrary(["Lightning Bolt", "Forest"]);
  const island = alice.put("hand", "Island");
  const looting = alice.put("hand", "Faithless Looting");
  const shock = bob.put("hand", "Shock");
  bob.put("battlefield", "Underworld Dreams");

  alice.cast(looting);
  game.resolve();
  expect([bolt.zone, looting.zone], "Alice has drawn, and Faithless Looting is still resolving").toEqual([
    "hand",
    "stack",
  ]);
  expect(alice.canCast(bolt, { targets: [bob] }), "She can't cast the Bolt that she drew yet").toBe(false);
  expect(bob.canCast(shock, { targets: [alice] }), "Bob can't act either").toBe(false);
  alice.choose([forest, island]);
  expect(
    [alice.cards("hand"), alice.life, game.stack.length],
    "She has discarded before either trigger of Underworld Dreams resolves",
  ).toEqual([["Lightning Bolt"], 20, 2]);
});
