import { expect, test } from "vitest";
import { rulingCoverage } from "./ruling-coverage.ts";

test("a shared ruling stands once on each card, and is one distinct ruling", () => {
  const cards = [["a", "b"], ["a"], ["a", "c"], []].map((ids) => ({ rulings: ids.map((id) => ({ id })) }));
  const library = { proofsOf: (id: string) => (id === "a" || id === "withdrawn" ? [{}] : []) };
  expect(rulingCoverage({ cards }, library)).toMatchObject({
    rulings: { total: 5, covered: 3 },
    distinctRulings: { total: 3, covered: 1 },
  });
});

test("a ruling of the 2,000 most played cards is covered by a proof or an outdated mark, but not by a reason", () => {
  const ids = ["proved", "outdated", "unshowable", "open"];
  const rulingsAt = (rank) => (rank === 2000 ? ids : rank === 1 ? ["proved"] : rank === 2001 ? ["beyond"] : []);
  const cards = Array.from({ length: 2001 }, (_, at) => ({
    tournament: true,
    edhrecRank: 2001 - at,
    rulings: rulingsAt(2001 - at).map((id) => ({ id })),
  }));
  const library = {
    proofsOf: (id) => (id === "proved" ? [{}] : []),
    outdated: { rulings: new Map([["outdated", {}]]) },
    unshowable: new Map([["unshowable", "It is about the art."]]),
  };
  expect(rulingCoverage({ cards }, library)).toMatchObject({
    top2000Rulings: { total: 4, covered: 2 },
    top2000Unshowable: 1,
  });
});
