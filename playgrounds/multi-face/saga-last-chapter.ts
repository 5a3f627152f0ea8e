import { expect, scenario } from "judgecall";

export const about = "The Birth of Meletis";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const saga = alice.put("battlefield", "The Birth of Meletis", { counters: { lore: 2 } });
  const other = bob.put("battlefield", "History of Benalia", { counters: { lore: 2 } });
  const stifle = bob.put("hand", "Stifle");

  game.advanceTo("precombat main", bob);
  game.resolve();
  expect(
    [other.zone, game.stack.length],
    "Bob's Saga is sacrificed as soon as chapter III resolves, without the stack",
  ).toEqual(["graveyard", 0]);

  game.advanceTo("precombat main", alice);
  expect([saga.zone, saga.counters("lore")], "Alice's stays while its chapter III is on the stack").toEqual([
    "battlefield",
    3,
  ]);

  bob.cast(stifle, { targets: game.stack });
  game.resolve();
  expect([saga.zone, alice.life, game.stack.length], "The chapter is countered, and the Saga goes at once").toEqual([
    "graveyard",
    20,
    0,
  ]);
});
