import { expect, test } from "vitest";
import { attributeValues } from "./mdx.ts";
import { parsePage } from "./page-source.ts";
import { scaffoldProof } from "./scaffold.ts";

test.each(['Ox, "the Great"', "R&amp;D: {T} <b>", "_____", "Back\\slash's #1"])("the name %s stays text", (card) => {
  const claims = [`${card}: it holds`];
  const draft = { topic: "a", slug: "b", card, ruling: "abcdefghjk", title: card };
  const { page } = scaffoldProof({ ...draft, scenario: { source: "", claims } });
  const source = parsePage(page.file, page.text);
  expect(source.findings).toEqual([]);
  expect(source.page).toMatchObject({ title: card, cards: [card], scenarios: ["a/b"], proves: [{ claims }] });
  expect(attributeValues(source.outline, "Card", "name")).toMatchObject([{ text: card }]);
});

test("an exported script is given its card, unless it names one", () => {
  const script = (source: string) =>
    scaffoldProof({ topic: "a", slug: "b", card: "Ox", scenario: { source, claims: [] } }).scenario.text;
  const named = 'export const about = "Ox";\n\nexport default scenario(play);\n';
  expect(script("export default scenario(play);")).toBe(named);
  expect(script(named.replace("Ox", "Bell"))).toBe(named.replace("Ox", "Bell"));
});
