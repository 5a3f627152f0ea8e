import { expect, scenario } from "judgecall";

export const about = "History of Benalia";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const saga = alice.put("hand", "History of Benalia");
  const disenchant = bob.put("hand", "Disenchant");

  alice.cast(saga);
  game.resolve();
  expect(
    [saga.counters("lore"), game.stack.map((item) => item.kind)],
    "It enters with a lore counter, and only chapter I is on the stack",
  ).toEqual([1, ["triggered"]]);

  game.resolveAll();
  game.advanceTo("draw", alice);
  expect(saga.counters("lore"), "In her next draw step it still has one").toBe(1);

  game.advanceTo("precombat main");
  expect(
    [saga.counters("lore"), game.stack.length],
    "As her main phase begins it already has the second, and chapter II has triggered",
  ).toEqual([2, 1]);

  bob.cast(disenchant, { targets: [saga] });
  game.resolve();
  expect([saga.zone, game.stack.length], "Bob responds by destroying the Saga").toEqual(["graveyard", 1]);

  game.resolveAll();
  expect(alice.cards("battlefield").length, "Chapter II makes the second Knight anyway").toBe(2);

  const next = alice.put("hand", "History of Benalia");
  const progress = alice.put("hand", "Steady Progress");

  alice.cast(next);
  game.resolve();
  alice.cast(progress);
  game.resolve();
  alice.choose([next]);
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name.startsWith("Knight")).length,
    "Adding a counter in response to chapter I doesn't disturb it: I and II each make a Knight",
  ).toBe(4);

  const parasite = bob.put("battlefield", "Thrull Parasite");
  alice.put("battlefield", "Doubling Season");
  const third = alice.put("hand", "History of Benalia");
  alice.cast(third);
  game.resolve();
  expect(game.stack.length, "Two counters at once reach both chapters I and II, and both trigger").toBe(2);

  bob.activate(parasite, { targets: [third] });
  game.resolveAll();
  expect(
    [third.counters("lore"), alice.cards("battlefield").filter((name) => name.startsWith("Knight")).length],
    "Removing a counter in response stops neither, and each makes its doubled Knight",
  ).toEqual([1, 8]);
});
