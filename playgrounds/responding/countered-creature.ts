import { expect, scenario } from "judgecall";

export const about = "Counterspell";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Blood Artist");
  const visionary = alice.put("hand", "Elvish Visionary");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(visionary);
  bob.cast(counterspell, { targets: [visionary] });
  game.resolveAll();
  expect(
    [visionary.zone, alice.cards("hand").length, bob.life],
    "Alice draws no card, and Blood Artist doesn't trigger",
  ).toEqual(["graveyard", 0, 20]);
});
