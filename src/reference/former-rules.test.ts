// The rule numbers in this file are never migrated.
import { expect, test } from "vitest";
import { formerRules } from "./former-rules.ts";

const STIR = "Stir the pot slowly until the custard has thickened.";
const SALT = "Add salt to the water before any noodle goes in.";
const REST = "Let every roast rest under foil for ten minutes.";

function edition(effective, texts) {
  const rules = Object.entries(texts).map(([number, text]) => ({ number, text, examples: [] }));
  return {
    effective,
    glossary: [],
    chapters: [{ number: "1", title: "Cooking", sections: [{ number: "100", title: "Pots", rules }] }],
  };
}

test("a number that has gone leads to its rule's number today, through every edition, or to none", () => {
  const editions = [
    edition("2030-01-01", { "100.1": SALT, "100.7": STIR, "100.9": REST }),
    edition("2031-01-01", { "100.1": SALT, "100.3": STIR }),
    edition("2032-01-01", { "100.1": SALT, "100.2": STIR }),
  ];
  const reference = {
    editionDates: editions.map(({ effective }) => effective),
    editionOf: (date) => editions.find(({ effective }) => effective === date),
    rule: (number) => editions[2].chapters[0].sections[0].rules.find((rule) => rule.number === number),
  };
  expect(formerRules(reference).map(({ rule, lastIn, now }) => [rule.number, lastIn, now])).toEqual([
    ["100.3", "2031-01-01", "100.2"],
    ["100.7", "2030-01-01", "100.2"],
    ["100.9", "2030-01-01", undefined],
  ]);
});
