import { expect, scenario } from "judgecall";

export const about = "Unwinding Clock";

export const onlyOnce = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Unwinding Clock");
  alice.put("battlefield", "Unwinding Clock");
  const ring = alice.put("battlefield", "Sol Ring", { tapped: true, counters: { stun: 1 } });

  game.advanceTo("upkeep", bob);
  expect(
    [ring.counters("stun"), ring.tapped],
    "A single untap removes Sol Ring's stun counter, and no second one follows to untap it",
  ).toEqual([0, true]);
});

export const doesNotUntapEffects = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Unwinding Clock");
  const ring = alice.put("battlefield", "Sol Ring");
  const monolith = alice.put("battlefield", "Basalt Monolith", { tapped: true });
  const tick = bob.put("battlefield", "Rust Tick");

  bob.activate(tick, { targets: [ring] });
  game.resolve();
  game.advanceTo("upkeep", bob);
  bob.choose(false);
  expect([tick.tapped, ring.tapped], "Rust Tick stays tapped, yet Sol Ring untaps in Bob's untap step").toEqual([
    true,
    false,
  ]);
  expect(monolith.tapped, "So does Basalt Monolith").toBe(false);
});

export const noChoice = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Unwinding Clock");
  const orb = alice.put("battlefield", "Winter Orb", { tapped: true });
  const shackles = alice.put("battlefield", "Vedalken Shackles", { tapped: true });
  const forest = bob.put("battlefield", "Forest", { tapped: true });
  const island = bob.put("battlefield", "Island", { tapped: true });

  game.advanceTo("upkeep", bob);
  expect(
    [game.question, shackles.tapped, orb.tapped],
    "Alice's artifacts untap with no choice, even the Shackles",
  ).toEqual([undefined, false, false]);
  expect(
    [forest.tapped, island.tapped],
    "Winter Orb untaps at the same moment as Bob's lands, too late to hold either down",
  ).toEqual([false, false]);
});
