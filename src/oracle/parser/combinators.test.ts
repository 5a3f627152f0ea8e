import { describe, expect, it } from "vitest";
import { newDiscourse } from "../binding/discourse.ts";
import { readLine } from "../binding/read-line.ts";
import { grammar } from "../grammar/index.ts";
import { number } from "../grammar/nouns/numbers.ts";
import { splitWords } from "../words/tokens.ts";
import { lazy, list, many, oneOf, type Parser, phrase, table, words } from "./combinators.ts";
import { spellings } from "./pattern.ts";

function parse<T>(parser: Parser<T>, text: string) {
  const reading = readLine(parser, splitWords(text), newDiscourse(), grammar);
  return reading.ok ? reading.value : { unread: reading.unread };
}

describe("patterns", () => {
  it("expand choices, optional words and endings", () => {
    const texts = spellings("[big] (cat|dog(s))").map((list) => list.join(" "));
    expect(texts.sort()).toEqual(["big cat", "big dog", "big dogs", "cat", "dog", "dogs"]);
  });
});

describe("phrases", () => {
  it("go back on an early choice when the rest doesn't fit", () => {
    const parser = phrase`${table({ "red hot": 1, red: 2 })} hot dog`((value) => value);
    expect(parse(parser, "red hot dog")).toBe(2);
  });

  it("prefer the earlier of two readings, unless its builder rejects it", () => {
    const small = phrase`${number} cats`((count) => (count < 3 ? "few" : undefined));
    const parser = oneOf<string>(
      small,
      phrase`${number} cats`(() => "many"),
    );
    expect([parse(parser, "two cats"), parse(parser, "three cats")]).toEqual(["few", "many"]);
  });

  it("read lists only with the serial comma in its place", () => {
    const parser = list(number, "and");
    expect(parse(parser, "1, 2, and 3")).toEqual([1, 2, 3]);
    expect(parse(parser, "1, and 2")).toHaveProperty("unread");
  });

  it("name the words from where reading stopped to the end of the sentence", () => {
    expect(parse(many(words("feed the cat ."), ""), "Feed the cat. Feed the Red dog now. Feed the cat.")).toEqual({
      unread: "Red dog now",
    });
  });

  it("end on a phrase that starts with itself", () => {
    const sum: Parser<number> = oneOf(
      phrase`${lazy(() => sum)} plus ${number}`((a, b) => a + b),
      number,
    );
    expect(parse(sum, "4")).toBe(4);
  });

  it("refuse a line with too many readings", () => {
    const parser = phrase`${many(many(many(words("la"))))} stop`(() => true);
    expect(parse(parser, `${"la ".repeat(35)}stop`)).toHaveProperty("unread");
  });
});
