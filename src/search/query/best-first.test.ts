import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bestFirst } from "./best-first.ts";

test("gives every entry once, as a full sort would", async () => {
  const property = fc.property(fc.array(fc.nat(9), { maxLength: 400, size: "max" }), (scores) => {
    const entries = [...scores.keys()].reverse();
    const sorted = entries.toSorted((a, b) => scores[b] - scores[a] || a - b);
    expect([...bestFirst(entries, Float64Array.from(scores))]).toEqual(sorted);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
