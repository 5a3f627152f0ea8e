import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isWithin, keyOf, shardsHolding, shardsNear } from "./name-keys.ts";

test("case, accents, spaces and punctuation don't change a key", () => {
  expect(keyOf("Zörg’s Æther-Vat, Unfilled")).toBe("zorgsaethervatunfilled");
  expect(keyOf("___")).toBe("___");
});

test("two slips are not one", () => {
  expect(isWithin(1, "zorlgign", "zorgling")).toBe(false);
  expect(isWithin(2, "zorlgign", "zorgling")).toBe(true);
});

test("wherever a typo falls, a shard that is searched holds the name", async () => {
  const typo = fc.tuple(fc.stringMatching(/^[a-z]{2,14}$/), fc.nat(), fc.nat(3), fc.constantFrom(..."aqz"));
  await fc.assert(
    fc.property(typo, ([name, place, kind, letter]) => {
      const at = place % name.length;
      const [here, next] = [name.charAt(at), name.charAt(at + 1)];
      const typed =
        name.slice(0, at) + [next, letter + here + next, letter + next, next + here][kind] + name.slice(at + 2);
      expect(isWithin(1, typed, name)).toBe(true);
      expect([...shardsHolding(name, 601)].some((shard) => shardsNear(typed, 601).has(shard))).toBe(true);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
