// The rule numbers in this file are never migrated.
import { describe, expect, test } from "vitest";
import { linkRules, linkRuling } from "./cross-links.ts";
import { rulesOf } from "./edition.ts";
import { loadReference, openReference } from "./load.ts";

const invented = openReference("tests/fixtures/data-v1");
const links = (segments) =>
  segments.flatMap(({ kind, text, number, slug }) => (kind === "text" ? [] : `${text}>${number ?? slug}`));

test.each([
  ["See rule 101.1.", ["101.1>101.1"]],
  ["(100.1aa and 702.2a–c)", ["100.1aa>100.1aa", "702.2a–c>702.2a"]],
  ["See rules 100 and 101, and section 7.", ["100>100", "101>101", "7>7"]],
  ["See 702, “Keyword Abilities.”", ["702>702"]],
  ["A deck of 100 cards costs $100.1 or 1,100.1. See rule 999.9 or 101.10.", []],
])("rule links in %s", (text, expected) => {
  const segments = linkRules(text, invented);
  expect(links(segments)).toEqual(expected);
  expect(segments.map((segment) => segment.text).join("")).toBe(text);
});

test.each([
  [
    "Mossy Tiddler's ability untaps Séance Squidger’s Mat.",
    ["Mossy Tiddler>mossy-tiddler", "Séance Squidger’s Mat>seance-squidgers-mat"],
  ],
  ["If you cast Plonk, see rule 101.1.", ["Plonk>flick-plonk", "101.1>101.1"]],
  ["Take Flick // Plonk.", ["Flick // Plonk>flick-plonk"]],
  ['Flick the wink. Plonk it down, or flick it: "{T}, Flick a wink."', []],
  ["A 1/1 Flick token meets the Great Plonk, Flick of Doom and Flickers in the Mossy Tiddler set.", []],
])("card links in %s", (text, expected) => expect(links(linkRuling(text, invented))).toEqual(expected));

test("a card's page doesn't link to itself", () => {
  expect(links(linkRuling("You may cast Plonk on Mossy Tiddler.", invented, invented.cardNamed("Flick")))).toEqual([
    "Mossy Tiddler>mossy-tiddler",
  ]);
});

test.each([
  ["See https://example.com/Plonk?id=101.1.", "https://example.com/Plonk?id=101.1"],
  ["Read it (http://www.example.org/a-b).", "http://www.example.org/a-b"],
  ["Go to Cards.Example.com, then back.", "https://Cards.Example.com"],
  ["Visit Example.com/Commander.", "https://Example.com/Commander"],
])("the web address in %s is one link", (text, address) => {
  const found = linkRuling(text, invented).filter(({ kind }) => kind !== "text");
  expect(found.map((segment) => segment.address)).toEqual([address]);
});

const official = loadReference();
describe.skipIf(!official.edition || !official.cardNamed("Flash"))("with the official data", () => {
  test("types and keywords that are also names aren't links", () => {
    expect(links(linkRuling("Tap an Island, grant Flash, then cast Fog.", official))).toEqual(["Fog>fog"]);
  });

  test("every rule number in the rules that names a rule is a link", () => {
    for (const { text } of rulesOf(official.edition)) {
      const plain = linkRules(text, official).flatMap((segment) => (segment.kind === "text" ? segment.text : []));
      expect((plain.join(" ").match(/\d{3}\.\d+[a-z]*/g) ?? []).filter((number) => official.rule(number))).toEqual([]);
    }
  });
});
