import { expect, scenario } from "judgecall";

export const about = ["Blood Moon", "Urza's Saga"];

export default scenario(({ game, alice, bob }) => {
  const moon = bob.put("battlefield", "Blood Moon");
  const saga = alice.put("battlefield", "Urza's Saga", { counters: { lore: 2 } });
  const disenchant = alice.put("hand", "Disenchant");
  expect(saga.is("Mountain"), "Under Blood Moon the Saga is a Mountain").toBe(true);

  alice.addMana("{W}{W}");
  alice.cast(disenchant, { targets: [moon] });
  game.resolveAll();
  game.advanceTo("draw", alice);
  const ring = alice.put("library", "Sol Ring");
  game.advanceTo("precombat main");
  expect(saga.counters("lore"), "With Blood Moon gone, the Saga gets its third lore counter").toBe(3);
  game.resolve();
  alice.choose(ring);
  expect([ring.zone, saga.zone], "Chapter III finds Sol Ring, and the Saga is sacrificed").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
