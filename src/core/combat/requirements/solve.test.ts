import * as fc from "fast-check";
import { expect, test } from "vitest";
import { disobeyed, obeyed } from "./declaration.ts";
import { betterDeclaration } from "./solve.ts";

const range = (length) => Array.from({ length }, (_, index) => index);
const ANY = Number.POSITIVE_INFINITY;

const smallCombat = fc
  .record({
    creatures: fc.array(
      fc.record({
        capacity: fc.constantFrom(1, 1, 1, 2, ANY),
        cantAlone: fc.constantFrom(false, false, true),
        requirements: fc.array(fc.subarray([0, 1, 2]), { maxLength: 3 }),
        able: fc.subarray([0, 1, 2]),
      }),
      { minLength: 1, maxLength: 4 },
    ),
    opposed: fc.array(
      fc.record({
        least: fc.constantFrom(0, 0, 2, 2, 3),
        most: fc.constantFrom(ANY, ANY, 1, 2),
        requirements: fc.nat(2),
      }),
      { minLength: 3, maxLength: 3 },
    ),
    limits: fc.array(fc.record({ most: fc.nat(3), of: fc.subarray([0, 1, 2], { minLength: 1 }) }), { maxLength: 2 }),
  })
  .map(({ creatures, opposed, limits }) => ({
    possible: creatures.flatMap(({ able }, id) => able.map((one) => [id, one])),
    limits: limits.map(({ most, of }) => ({ most, covers: ([, one]) => of.includes(one) })),
    creature: (id) => creatures[id],
    opposed: (id) => opposed[id],
  }));

function mostByEnumeration(combat) {
  const all = range(2 ** combat.possible.length).map((bits) => combat.possible.filter((_, at) => bits & (1 << at)));
  return Math.max(...all.filter((one) => !disobeyed(combat, one)).map((one) => obeyed(combat, one)));
}

test("508.1d, 509.1c: the solver obeys as many requirements as the best of all declarations", async () => {
  await fc.assert(
    fc.property(smallCombat, (combat) => {
      const found = betterDeclaration(combat, 0) ?? [];
      expect(disobeyed(combat, found)).toBeUndefined();
      expect(obeyed(combat, found)).toBe(mostByEnumeration(combat));
    }),
    { seed: 508, numRuns: 1500 },
  );
});

function everyPairing(creatures, opposed) {
  return range(creatures).flatMap((id) => range(opposed).map((one) => [id, one]));
}

test("509.1c: 59 blockers can block 29 of 60 attackers that have menace and must be blocked", () => {
  const combat = {
    possible: everyPairing(59, 60),
    limits: [],
    creature: () => ({ capacity: 1, cantAlone: false, requirements: [] }),
    opposed: () => ({ least: 2, most: ANY, requirements: 1 }),
  };
  expect(obeyed(combat, betterDeclaration(combat, 0))).toBe(29);
});

test("509.1c: 59 creatures that must block all find company against 60 attackers with menace", () => {
  const combat = {
    possible: everyPairing(59, 60),
    limits: [],
    creature: () => ({ capacity: 1, cantAlone: false, requirements: [range(60)] }),
    opposed: () => ({ least: 2, most: ANY, requirements: 0 }),
  };
  expect(betterDeclaration(combat, 0)).toHaveLength(59);
});

test("509.1c: 60 blockers, each lured by a different few of 60 attackers with menace, can all obey", () => {
  const combat = {
    possible: everyPairing(60, 60),
    limits: [],
    creature: (id) => ({ capacity: 1, cantAlone: false, requirements: [[id], [(id + 1) % 60]] }),
    opposed: () => ({ least: 2, most: ANY, requirements: 0 }),
  };
  expect(obeyed(combat, betterDeclaration(combat, 0))).toBe(60);
});
