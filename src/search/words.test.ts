import { expect, test } from "vitest";
import { endingOf, indexedForm, termsOf, wordsOf } from "./words.ts";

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

test("no indexed form starts with another, as Pagefind matches by prefix", () => {
  const forms = wordsOf("counter countered counters counterspell 702.19 702.190").map((word) =>
    indexedForm(word.term, endingOf(word)),
  );
  for (const form of forms) expect(forms.filter((other) => other.startsWith(form))).toHaveLength(1);
});
