import { expect, scenario } from "judgecall";

export const about = "Elvish Visionary";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = alice.put("hand", "Elvish Visionary");
  const shock = bob.put("hand", "Shock");

  alice.cast(visionary);
  game.resolve();
  expect([visionary.zone, alice.cards("hand")], "The Visionary has entered, and its draw is waiting").toEqual([
    "battlefield",
    [],
  ]);

  bob.cast(shock, { targets: [visionary] });
  game.resolveAll();
  expect([visionary.zone, alice.cards("hand").length], "Bob kills it, and Alice draws anyway").toEqual([
    "graveyard",
    1,
  ]);
});
