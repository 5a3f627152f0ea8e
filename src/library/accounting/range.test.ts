// The rule numbers in this file are never migrated.
import { expect, test } from "vitest";
import { inRange, parseRange } from "./range.ts";

const RULES = ["701.9", "702.1", "702.2", "702.2a", "702.9z", "702.9aa", "702.10", "702.20b", "703.1"];

test.each([
  ["702", RULES.slice(1, -1)],
  ["701-702", RULES.slice(0, -1)],
  ["702.2", ["702.2", "702.2a"]],
  ["702.2.–702.9.", ["702.2", "702.2a", "702.9z", "702.9aa"]],
  ["702.10-703", ["702.10", "702.20b", "703.1"]],
])("the range %s takes in what lies under its ends", (typed, rules) => {
  expect(RULES.filter((rule) => inRange(rule, parseRange(typed)))).toEqual(rules);
});

test.each(["7", "702.2-9", "100-200-300", ""])("%j is refused, with examples", (typed) => {
  expect(() => parseRange(typed)).toThrow(/not a range of rules\. Write it like/);
});
