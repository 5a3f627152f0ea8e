import { expect, scenario } from "judgecall";

export const about = ["Blood Moon", "Urza's Saga"];

export default scenario(({ game, alice, bob }) => {
  const saga = alice.put("hand", "Urza's Saga");
  const moon = bob.put("hand", "Blood Moon");

  alice.play(saga);
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main");
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  bob.addMana("{R}{R}{R}");
  bob.cast(moon);
  game.resolveAll();
  expect(saga.zone, "Urza's Saga stays on the battlefield").toBe("battlefield");
  expect([saga.is("Mountain"), saga.is("Saga")], "It is a Mountain, and still a Saga").toEqual([true, true]);

  game.advanceTo("precombat main", alice);
  expect(saga.counters("lore"), "It gets no more lore counters").toBe(2);
  alice.addMana("{C}{C}");
  // A Mountain's mana ability comes first, then those from chapters I and II.
  alice.activate(saga, { ability: 2 });
  game.resolveAll();
  expect(alice.cards("battlefield"), "It can still make a Construct").toEqual(["Urza's Saga", "Construct Token"]);
});
