import { expect, scenario } from "judgecall";

export const about = "Kitchen Finks";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const finks = alice.put("battlefield", "Kitchen Finks", { tapped: true });
  const growth = alice.put("hand", "Giant Growth");
  const battlegrowth = alice.put("hand", "Battlegrowth");
  const first = bob.put("hand", "Murder");
  const second = bob.put("hand", "Murder");

  alice.cast(growth, { targets: [finks] });
  game.resolveAll();
  bob.cast(first, { targets: [finks] });
  game.resolve();
  expect([finks.zone, game.stack.length], "Dying with no -1/-1 counter triggers persist").toEqual(["graveyard", 1]);

  game.resolveAll();
  expect(
    [finks.power, finks.tapped, finks.counters("-1/-1")],
    "The Finks return as a new object, untapped and without Giant Growth",
  ).toEqual([2, false, 1]);

  alice.cast(battlegrowth, { targets: [finks] });
  game.resolveAll();
  bob.cast(second, { targets: [finks] });
  game.resolveAll();
  expect(finks.zone, "With the counter cancelled, they return again").toBe("battlefield");
});
