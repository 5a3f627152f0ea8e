import { expect, scenario } from "judgecall";

export const about = "Elvish Visionary";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = alice.put("hand", "Elvish Visionary");
  const shock = bob.put("hand", "Shock");

  alice.cast(visionary);
  game.resolve();
  bob.cast(shock, { targets: [visionary] });
  game.resolveAll();
  expect([visionary.zone, alice.cards("hand").length], "The Visionary dies first, and Alice still draws").toEqual([
    "graveyard",
    1,
  ]);
});
