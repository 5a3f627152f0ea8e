import { expect, test } from "vitest";
import { glossaryMentions } from "./glossary-mentions.ts";

const glossary = [
  ["Ladle", "A big spoon."],
  ["Ladle Ability", "What a ladle can do."],
  ["Boil, Boiling", "To bubble."],
  ["Case", "An enchantment subtype."],
  ["Player", "One who cooks."],
  ["Cauldron (Obsolete)", "An old pot."],
].map(([term, text]) => ({ term, text }));
const reference = { edition: { glossary } };
const found = (text) =>
  glossaryMentions(text, reference).map(({ start, end, entry }) => [text.slice(start, end), entry.term]);

test("the longest term is found, in the plural and in each of its spellings", () => {
  expect(found("Ladle abilities stop two ladles from boiling.")).toEqual([
    ["Ladle abilities", "Ladle Ability"],
    ["ladles", "Ladle"],
    ["boiling", "Boil, Boiling"],
  ]);
});

test("basic words, obsolete terms and a subtype in its everyday sense are left alone", () => {
  expect(found("In that case a player puts the Case in a cauldron.")).toEqual([["Case", "Case"]]);
});
