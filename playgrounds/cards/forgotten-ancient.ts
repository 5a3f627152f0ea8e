import { expect, scenario } from "judgecall";

export const about = "Forgotten Ancient";

export const counterFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ancient = alice.put("battlefield", "Forgotten Ancient");
  const bolt = bob.put("hand", "Lightning Bolt");
  const shock = bob.put("hand", "Shock");

  bob.cast(bolt, { targets: [ancient] });
  game.resolve();
  alice.choose(true);
  game.resolve();
  expect([ancient.zone, ancient.damage], "The counter arrives first, so the Ancient survives Lightning Bolt").toEqual([
    "battlefield",
    3,
  ]);

  bob.cast(shock, { targets: [alice] });
  game.resolve();
  alice.choose(false);
  expect(ancient.counters("+1/+1"), "Alice may decline the next counter").toBe(1);
});

export const movesUntargeted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const ancient = alice.put("battlefield", "Forgotten Ancient", { counters: { "+1/+1": 4 } });
  const bears = alice.put("battlefield", "Grizzly Bears");
  const mongoose = alice.put("battlefield", "Nimble Mongoose");
  const shock = bob.put("hand", "Shock");

  game.advanceTo("upkeep", alice);
  expect([game.question, game.stack[0]?.targets], "The ability goes on the stack with nothing chosen").toEqual([
    undefined,
    [],
  ]);
  game.resolve();
  alice.choose(true);
  expect(
    game.isLegal(() => bob.cast(shock, { targets: [bears] })),
    "Bob can't act while Alice is choosing",
  ).toBe(false);
  alice.choose([bears, mongoose]);
  alice.choose(1);
  alice.choose(2);
  expect(
    [ancient.counters("+1/+1"), bears.counters("+1/+1"), mongoose.counters("+1/+1")],
    "She moves one counter to the Bears and two to the Mongoose, despite its shroud",
  ).toEqual([1, 1, 2]);
});
