import { expect, scenario } from "judgecall";

export const about = "Kitchen Finks";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const finks = alice.put("battlefield", "Kitchen Finks", { counters: { "+1/+1": 1 } });
  const zenith = alice.put("hand", "Black Sun's Zenith");
  expect(finks.has("persist"), "The 4/3 Finks have persist").toBe(true);

  alice.cast(zenith, { x: 3 });
  game.resolve();
  expect([finks.zone, game.stack.length], "Three -1/-1 counters kill the Finks, and persist doesn't trigger").toEqual([
    "graveyard",
    0,
  ]);

  const wounded = alice.put("battlefield", "Kitchen Finks", { counters: { "+1/+1": 1 }, damage: 2 });
  alice.cast(alice.put("hand", "Black Sun's Zenith"), { x: 1 });
  game.resolve();
  expect(
    [wounded.zone, game.stack.length],
    "One counter makes 2 damage lethal, and again persist doesn't trigger",
  ).toEqual(["graveyard", 0]);
});
