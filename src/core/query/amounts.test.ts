import { expect, size, test } from "../testing/kit.ts";

test("107.1b example 1: negative power deals no damage, but counts when power is raised", ({ game, alice, bob }) => {
  const beast = alice.creature("3/4");
  alice.effect("Target creature gets -5/-0 until end of turn.", beast);
  expect(size(beast)).toBe("-2/4");
  alice.attack(beast);
  game.advanceTo("postcombat main");
  expect(bob.life).toBe(20);
  alice.effect("Target creature gets +3/+0 until end of turn.", beast);
  expect(beast.power).toBe(1);
});

test("107.1b example 2: mana equal to a negative power is no mana", ({ alice }) => {
  const druid = alice.creature("1/2", "{T}: Add an amount of {R} equal to this creature's power.");
  alice.effect("Target creature gets -2/-0 until end of turn.", druid);
  alice.activate(druid);
  expect([druid.tapped, alice.manaPool]).toEqual([true, ""]);
});

test("107.1b example 3: a bonus equal to a negative power is zero", ({ game, alice }) => {
  const beast = alice.creature("4/4", "{0}: This creature gets +X/+X until end of turn, where X is its power.");
  alice.effect("Target creature gets -6/-0 until end of turn.", beast);
  alice.activate(beast);
  game.resolve();
  expect(size(beast)).toBe("-2/4");
});
