import { expect, test } from "vitest";
import { rulingCoverage } from "./ruling-coverage.ts";

test("a shared ruling stands once on each card, and is one distinct ruling", () => {
  const cards = [["a", "b"], ["a"], ["a", "c"], []].map((ids) => ({ rulings: ids.map((id) => ({ id })) }));
  const library = { proofsOf: (id: string) => (id === "a" || id === "withdrawn" ? [{}] : []) };
  expect(rulingCoverage({ cards }, library)).toEqual({
    rulings: { total: 5, covered: 3 },
    distinctRulings: { total: 3, covered: 1 },
  });
});
