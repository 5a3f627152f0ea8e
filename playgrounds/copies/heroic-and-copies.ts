import { expect, scenario } from "judgecall";

export const about = "Favored Hoplite";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const hoplite = alice.put("battlefield", "Favored Hoplite");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");
  const twincast = alice.put("hand", "Twincast");
  const second = alice.put("hand", "Giant Growth");
  const redirect = alice.put("hand", "Redirect");
  const giantGrowth = alice.put("hand", "Giant Growth");

  alice.cast(growth, { targets: [bears] });
  alice.cast(twincast, { targets: [growth] });
  game.resolveAll();
  alice.choose(hoplite);
  expect([hoplite.power, hoplite.counters("+1/+1")], "The copy pumps the Hoplite, but doesn't trigger heroic").toEqual([
    4, 0,
  ]);

  alice.cast(second, { targets: [bears] });
  alice.cast(redirect, { targets: [second] });
  game.resolveAll();
  alice.choose(hoplite);
  expect([hoplite.power, hoplite.counters("+1/+1")], "Nor does a spell whose target is changed to the Hoplite").toEqual(
    [7, 0],
  );

  alice.cast(giantGrowth, { targets: [hoplite] });
  game.resolveAll();
  expect(hoplite.counters("+1/+1"), "A spell cast at the Hoplite does").toBe(1);
});
