import { expect, expectIllegal, test } from "../testing/kit.ts";

test("702.24a example 2: cumulative upkeep of a sacrifice needs a different creature for each age counter", ({
  game,
  alice,
}) => {
  const glutton = alice.creature("5/5", "Cumulative upkeep—Sacrifice a creature.", { counters: { age: 1 } });
  const [first, second] = [alice.creature("1/1"), alice.creature("1/1")];
  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(true);
  alice.choose(first);
  expectIllegal(() => alice.choose(first));
  alice.choose(second);
  expect([glutton.zone, first.zone, second.zone]).toEqual(["battlefield", "graveyard", "graveyard"]);
});

test("702.24b example: two cumulative upkeeps share their age counters", ({ game, alice }) => {
  const leech = alice.creature("2/2", "Cumulative upkeep—Pay 1 life.\nCumulative upkeep—Pay 1 life.");
  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(true);
  expect(alice.life).toBe(19);
  game.resolve();
  alice.choose(true);
  expect([alice.life, leech.counters("age")]).toEqual([17, 2]);
});

test("702.24a example 1: a cumulative upkeep with a choice of colors is chosen anew for each age counter", ({
  game,
  alice,
}) => {
  const spirit = alice.creature("2/2", "Cumulative upkeep {W} or {U}", { counters: { age: 2 } });
  game.advanceTo("upkeep", alice);
  alice.addMana("{W}{W}{U}");
  game.resolve();
  alice.choose(true);
  alice.choose("{W}");
  alice.choose("{W}");
  expect([spirit.zone, spirit.counters("age"), alice.manaPool]).toEqual(["battlefield", 3, ""]);
});

test("702.24a cumulative upkeep: the cost grows with each age counter", ({ game, alice }) => {
  const it = alice.creature("2/2", "Cumulative upkeep—Pay 2 life.");
  for (const pays of [true, true, false]) {
    game.advanceTo("upkeep", alice);
    game.resolveAll();
    alice.choose(pays);
  }
  expect([alice.life, it.zone]).toEqual([14, "graveyard"]);
});

test("702.30a echo: it is owed only in the first upkeep", ({ game, alice }) => {
  const it = alice.castAndResolve(alice.creature("2/2", "Echo {1}", { zone: "hand" }));
  game.advanceTo("upkeep", alice);
  alice.addMana("{1}");
  game.resolveAll();
  alice.choose(true);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(it.zone).toBe("battlefield");
});

test("702.30a echo: unpaid, it is sacrificed", ({ game, alice }) => {
  const it = alice.castAndResolve(alice.creature("2/2", "Echo {1}", { zone: "hand" }));
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(it.zone).toBe("graveyard");
});

test("702.32a fading: it lasts one upkeep past its last counter", ({ game, alice }) => {
  const it = alice.castAndResolve(alice.creature("2/2", "Fading 1", { zone: "hand" }));
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([it.zone, it.counters("fade")]).toEqual(["battlefield", 0]);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(it.zone).toBe("graveyard");
});

test("702.63a vanishing: it goes with its last counter", ({ game, alice }) => {
  const it = alice.castAndResolve(alice.creature("2/2", "Vanishing 2", { zone: "hand" }));
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([it.zone, it.counters("time")]).toEqual(["battlefield", 1]);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(it.zone).toBe("graveyard");
});
