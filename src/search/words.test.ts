import { expect, test } from "vitest";
import { anyForm, termsOf, thisForm, wordsOf } from "./words.ts";

test("symbols, sizes and rule numbers are single words", () => {
  expect(termsOf("{T}, pay {2}{W/U}: +1/+1 or −1/−1 (702.19b).")).toEqual([
    "{t}",
    "pai",
    "{2}",
    "{w/u}",
    "+1/+1",
    "-1/-1",
    "702.19b",
  ]);
});

test.each([
  ["Zörgling’s", "zorgling"],
  ["Æther", "aether"],
  ["can't", "cannot"],
  ["dying", "dies"],
  ["Elves", "elf"],
  ["countered", "counters"],
])("%s finds %s", (typed, written) => {
  expect(termsOf(typed)).toHaveLength(1);
  expect(termsOf(typed)).toEqual(termsOf(written));
});

test("a term is a prefix of its own forms and of no other word", () => {
  const [countered, counters, counterspell, rule, longerRule] = wordsOf(
    "countered counters counterspell 702.19 702.190",
  );
  expect(thisForm(countered)).not.toBe(thisForm(counters));
  expect(thisForm(countered).startsWith(anyForm(counters.term))).toBe(true);
  expect(thisForm(counterspell).startsWith(anyForm(counters.term))).toBe(false);
  expect(thisForm(longerRule).startsWith(anyForm(rule.term))).toBe(false);
});
