import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const siege = alice.put("battlefield", "Invasion of Dominaria");
  const bolt = alice.put("hand", "Lightning Bolt");
  const shock = alice.put("hand", "Shock");

  alice.cast(bolt, { targets: [siege] });
  game.resolveAll();
  expect(siege.counters("defense"), "The Bolt targets the battle and removes three of its five counters").toBe(2);

  alice.cast(shock, { targets: [siege] });
  game.resolve();
  expect(
    [siege.zone, game.stack[0]?.kind],
    "Losing the last counter triggers the Siege's own ability, and it waits for that",
  ).toEqual(["battlefield", "triggered"]);

  game.resolve();
  expect(siege.zone, "The ability exiles it").toBe("exile");

  alice.choose(true);
  expect([siege.zone, siege.name], "Alice may then cast it transformed, for free").toEqual([
    "stack",
    "Serra Faithkeeper",
  ]);
});
