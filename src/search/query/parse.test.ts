import { expect, test } from "vitest";
import { conceptsOf, MOST_CHARACTERS, MOST_WORDS, parseQuery } from "./parse.ts";

test.each([
  ["106.7", "106.7"],
  ["CR 702.19b", "702.19b"],
  ["cr702.19B.", "702.19b"],
  ["rule 605", "605"],
  ["§ 704.5 aa", "704.5aa"],
  ["1067", "106.7"],
  ["70219b", "702.19b"],
  ["702 19b", "702.19b"],
  ["106.7 mana", undefined],
])("%s is rule %s", (typed, rule) => expect(parseQuery(typed).rule).toBe(rule));

test("a question keeps only what it is about", () => {
  const query = parseQuery("How does trample work?");
  expect(query).toMatchObject({ question: true, subject: "trample" });
  expect(conceptsOf(query).map((concept) => concept.spelling)).toEqual(["trample"]);
});

test("jargon is widened, but not in quotation marks", () => {
  expect(conceptsOf(parseQuery("CMC"))[0].wordings).toEqual([["cmc"], ["mana", "valu"]]);
  expect(conceptsOf(parseQuery("“CMC”"))[0].wordings).toEqual([["cmc"]]);
});

test("jargon is not widened inside a card's name", () => {
  const query = parseQuery("wrath of kettle or any wipe");
  expect(conceptsOf(query)[0].wordings).toHaveLength(2);
  expect(conceptsOf(query, [{ from: 0, to: 3 }])[0].wordings).toEqual([["wrath"]]);
});

test("a question needs no question mark, and may start with the situation", () => {
  expect(parseQuery("blocker got tapped does it deal damage").question).toBe(true);
  expect(parseQuery("blocker tapped damage").question).toBe(false);
});

test("an unclosed quotation mark makes no phrase", () => {
  expect(parseQuery('"draw a card" "then').phrases.map((phrase) => phrase.length)).toEqual([3]);
});

test("a huge query is cut", () => {
  const query = parseQuery("x y ".repeat(1_000_000));
  expect([query.cut, query.text.length, query.words.length]).toEqual([true, MOST_CHARACTERS, MOST_WORDS]);
});
