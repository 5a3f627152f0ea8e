import { expect, scenario } from "judgecall";

export const about = "As Foretold";

export const sameTimeCounters = scenario(({ game, alice }) => {
  const foretold = alice.put("battlefield", "As Foretold", { counters: { time: 1 } });
  const timebug = alice.put("battlefield", "Jhoira's Timebug");
  const bears = alice.put("hand", "Grizzly Bears");

  expect(alice.canCast(bears), "With one time counter, the Bears aren't free").toBe(false);
  alice.activate(timebug, { targets: [foretold] });
  game.resolve();
  alice.choose(true);
  alice.choose(1);
  expect([foretold.counters("time"), alice.canCast(bears)], "Jhoira's Timebug adds a second, and now they are").toEqual(
    [2, true],
  );
});

export const noManaCost = scenario(({ game, alice }) => {
  const foretold = alice.put("battlefield", "As Foretold");
  const vision = alice.put("hand", "Ancestral Vision");

  alice.cast(vision, { targets: [alice] });
  expect(
    [vision.manaValue, foretold.counters("time")],
    "Ancestral Vision has mana value 0, so no counters are needed to cast it",
  ).toEqual([0, 0]);
  game.resolve();
  expect(alice.cards("hand"), "Alice draws three cards").toHaveLength(3);
});

export const xIsZero = scenario(({ alice }) => {
  alice.put("battlefield", "As Foretold", { counters: { time: 5 } });
  const pull = alice.put("hand", "Pull from Tomorrow");

  expect(
    alice.canCast(pull, { x: 2 }),
    "With five counters and no mana, Alice can't cast Pull from Tomorrow with X as 2",
  ).toBe(false);
  alice.cast(pull);
  expect([pull.manaSpent, pull.manaValue], "She can cast it for nothing with X as 0").toEqual([0, 2]);
});

export const oneSpellEach = scenario(({ game, alice, bob }) => {
  const first = alice.put("battlefield", "As Foretold", { counters: { time: 1 } });
  alice.put("battlefield", "As Foretold", { counters: { time: 1 } });

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.chooseFreely(first);
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.resolveAll();
  expect(
    [bob.life, alice.canCast(alice.put("hand", "Shock"))],
    "Alice casts two Shocks for nothing, but can't cast a third",
  ).toEqual([16, false]);
});

export const splitCard = scenario(({ alice, bob }) => {
  alice.put("battlefield", "As Foretold", { counters: { time: 1 } });
  const split = alice.put("hand", "Assault // Battery");

  expect(
    [split.manaValue, alice.canCast(split, { face: "Battery" })],
    "The card has mana value 5, and one counter isn't enough for Battery",
  ).toEqual([5, false]);
  alice.cast(split, { face: "Assault", targets: [bob] });
  expect([split.manaValue, split.manaSpent], "It is enough for Assault, which has mana value 1 on the stack").toEqual([
    1, 0,
  ]);
});

export const otherCosts = scenario(({ game, alice }) => {
  alice.put("battlefield", "As Foretold", { counters: { time: 8 } });
  const giant = alice.put("battlefield", "Hill Giant");
  const splitter = alice.put("battlefield", "Bonesplitter");
  const fiend = alice.put("hand", "Elder Deep-Fiend");
  const torch = alice.put("hand", "Torch the Tower");

  expect(
    [alice.canCast(fiend), alice.canCast(fiend, { using: "emerge" })],
    "With no mana, Alice can cast the Deep-Fiend for nothing, but not with emerge",
  ).toEqual([true, false]);
  alice.cast(torch, { paying: { bargain: 1 }, targets: [giant] });
  game.chooseFreely(splitter);
  game.resolve();
  game.chooseFreely();
  expect([splitter.zone, giant.zone], "She bargains a free Torch the Tower, so it deals 3").toEqual([
    "graveyard",
    "exile",
  ]);
});

export const requiredCost = scenario(({ alice }) => {
  alice.put("battlefield", "As Foretold", { counters: { time: 2 } });
  const voice = alice.put("hand", "Tormenting Voice");

  expect(alice.canCast(voice), "With nothing to discard, Alice can't cast Tormenting Voice").toBe(false);
  const forest = alice.put("hand", "Forest");
  alice.cast(voice);
  expect([voice.manaSpent, forest.zone], "With a Forest she can, for no mana, and discards it").toEqual([
    0,
    "graveyard",
  ]);
});
