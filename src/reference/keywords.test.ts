import { expect, test } from "vitest";
import { keywordsOf, keywordsOn } from "./keywords.ts";
import { loadReference, openReference } from "./load.ts";

test("a keyword has its rule, its cards most played first, and only rulings that speak of it", () => {
  const [bouncy, ...others] = keywordsOf(openReference("tests/fixtures/data-v1"));
  expect(others).toEqual([]);
  expect(bouncy).toMatchObject({ name: "Bouncy", slug: "bouncy", kind: "ability", rule: "702.2" });
  expect(bouncy.cards.map(({ slug }) => slug)).toEqual(["seance-squidgers-mat", "mossy-tiddler"]);
  expect(bouncy.rulings.map(({ text }) => text)).toEqual(["A bouncy wink isn’t “safe”."]);
});

const official = loadReference();
test.skipIf(!official.edition)("variants fall under their keyword, and slugs are unique", () => {
  const card = {
    faces: [],
    keywords: ["Swampwalk", "Plainscycling", "Cycling", "Nightbound", "Landfall", "Scry", "Treasure"],
  };
  expect(keywordsOn(card, official).map(({ name, kind }) => `${name}: ${kind}`)).toEqual([
    "Landwalk: ability",
    "Cycling: ability",
    "Daybound and Nightbound: ability",
    "Landfall: ability word",
    "Scry: action",
  ]);
  expect(new Set(keywordsOf(official).map(({ slug }) => slug)).size).toBe(keywordsOf(official).length);
});
