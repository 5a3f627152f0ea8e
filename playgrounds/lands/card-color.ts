import { expect, scenario } from "judgecall";

export const about = "Kitchen Finks";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const forest = alice.put("battlefield", "Forest");
  const finks = alice.put("battlefield", "Kitchen Finks");
  const leech = alice.put("battlefield", "Putrid Leech");
  const blade = bob.put("hand", "Doom Blade");

  expect([forest.colors, finks.colors], "The Forest is colorless, and the hybrid Finks are white and green").toEqual([
    [],
    ["W", "G"],
  ]);
  expect(
    bob.canCast(blade, { targets: [leech] }),
    "A black and green creature is black, so Doom Blade can't target it",
  ).toBe(false);

  bob.cast(blade, { targets: [finks] });
  game.resolveAll();
  expect(finks.counters("-1/-1"), "It can destroy the Finks, which persist back").toBe(1);
});
