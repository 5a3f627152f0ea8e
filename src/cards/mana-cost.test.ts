import * as fc from "fast-check";
import { expect, it } from "vitest";
import { colorsOfCost, formatSymbols, manaValueOf, parseManaCost } from "./mana-cost.ts";

it.each([
  ["{3}{U}{U}", 5, ["U"]],
  ["{X}{R}", 1, ["R"]],
  ["{2/B}{2/B}{2/B}", 6, ["B"]],
  ["{1}{G/W/P}", 2, ["W", "G"]],
  ["{C}{S}", 2, []],
  ["", 0, []],
])("%s has mana value %i", (cost, value, colors) => {
  expect([manaValueOf(cost), colorsOfCost(cost)]).toEqual([value, colors]);
});

it.each(["G", "{G", "{}", "{T}", "{G} {G}", "{2/W/U}", "{P}", "{G}".repeat(1001)])(
  "refuses malformed cost %#",
  (cost) => {
    expect(parseManaCost(cost)).toBeUndefined();
  },
);

it("reads a mutated cost back exactly, or refuses it", async () => {
  const mutations = fc.array(fc.tuple(fc.nat(30), fc.nat(2), fc.constantFrom(..."{}/PWUBRGCXS129 ", "")), {
    maxLength: 3,
  });
  await fc.assert(
    fc.property(mutations, (edits) => {
      let cost = "{X}{12}{2/W}{G/U/P}{S}{B}";
      for (const [at, cut, text] of edits) cost = cost.slice(0, at) + text + cost.slice(at + cut);
      const symbols = parseManaCost(cost);
      expect(symbols === undefined || formatSymbols(symbols) === cost).toBe(true);
    }),
    { seed: 7, numRuns: 2000 },
  );
});
