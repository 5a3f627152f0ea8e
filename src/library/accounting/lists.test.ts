// The rule numbers in this file are never migrated.
import { expect, test } from "vitest";
import { formatFinding } from "../finding.ts";
import { formatList, parseList, readLists } from "./lists.ts";

const FILE = "content/accounting/900.yml";
const LIST = `title: Bells
note: "Bells: small ones only."
nothing to show:
  900.1, 900.10: They say what a bell looks like.
absent:
  900.20: Cards that ring twice are refused.
`;

test("a list is written as it is read, and 900.10 stays apart from 900.1", () => {
  const [list] = parseList(FILE, LIST).lists;
  expect(list.listed.map(({ rule, state, line }) => [rule, state, line])).toEqual([
    ["900.1", "nothing to show", 4],
    ["900.10", "nothing to show", 4],
    ["900.20", "absent", 6],
  ]);
  expect(formatList(list)).toBe(LIST);
});

test.each([
  ["  900.1: Again.", /:7 {2}Rule 900\.1 is listed twice/],
  ["  901.1: Elsewhere.", /:7 .*Move it to content\/accounting\/901\.yml/],
  ["  900.3a-c: A range.", /:7 .*Write each number in full/],
  ["  900.3:", /:7 .*Write a short sentence/],
  ["tested:\n  900.3: Trust me.", /:7 {2}"tested" is not a field here/],
])("a list that ends with %j is refused", (ending, message) => {
  expect(parseList(FILE, LIST + ending).findings.map(formatFinding)).toEqual([expect.stringMatching(message)]);
});

test("only the variants and options that docs/rule-accounting.md names are left out of the count", () => {
  const outside = readLists(".").lists.filter((list) => list.outside);
  expect(outside.map(({ title }) => title)).toEqual([
    "Hand Modifier",
    "Life Modifier",
    "Planes",
    "Phenomena",
    "Vanguards",
    "Schemes",
    "Conspiracies",
    "Limited Range of Influence Option",
    "Attack Left and Attack Right Options",
    "Deploy Creatures Option",
    "Grand Melee Variant",
    "Team vs. Team Variant",
    "Emperor Variant",
    "Alternating Teams Variant",
    "Planechase",
    "Vanguard",
    "Archenemy",
    "Conspiracy Draft",
  ]);
});
