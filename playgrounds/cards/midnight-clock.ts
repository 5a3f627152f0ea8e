import { expect, scenario } from "judgecall";

export const about = "Midnight Clock";

export const clockLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const clock = alice.put("battlefield", "Midnight Clock", { counters: { hour: 11 } });

  alice.activate(clock, { ability: 1 });
  game.resolve();
  bob.cast(bob.put("hand", "Disenchant"), { targets: [clock] });
  game.resolveAll();
  expect(alice.cards("hand"), "Alice still draws seven cards").toHaveLength(7);
  expect(alice.cards("exile"), "The destroyed Clock is shuffled in with her graveyard, not exiled").toEqual([]);
});

export const everyUpkeep = scenario(({ game, alice, bob }) => {
  const clock = alice.put("battlefield", "Midnight Clock");

  game.advanceTo("draw", bob);
  expect(clock.counters("hour"), "Alice's Clock gets a counter in Bob's upkeep").toBe(1);
  game.advanceTo("draw", alice);
  expect(clock.counters("hour"), "It gets another in her own").toBe(2);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    const clock = alice.put("battlefield", "Midnight Clock");

    game.advanceTo("draw", carol);
    expect(clock.counters("hour"), "Carol and Dave's shared upkeep adds just one counter").toBe(1);
  },
  { format: "two-headed giant" },
);

export const pastTwelve = scenario(({ game, alice }) => {
  const clock = alice.put("battlefield", "Midnight Clock", { counters: { hour: 10 } });

  clock.addCounters("hour", 1, { asEffect: true });
  expect(game.stack, "The eleventh counter triggers nothing").toHaveLength(0);
  clock.addCounters("hour", 2, { asEffect: true });
  expect(game.stack, "Going from eleven to thirteen triggers the Clock").toHaveLength(1);
  clock.addCounters("hour", 1, { asEffect: true });
  expect(game.stack, "A fourteenth doesn't trigger it again").toHaveLength(1);
});

export const paysForItself = scenario(({ game, alice }) => {
  const clock = alice.put("battlefield", "Midnight Clock");
  alice.put("battlefield", "Sol Ring");

  alice.activate(clock, { ability: 1 });
  game.resolveAll();
  expect([clock.tapped, clock.counters("hour")], "Alice taps the Clock and Sol Ring to add an hour counter").toEqual([
    true,
    1,
  ]);
});
