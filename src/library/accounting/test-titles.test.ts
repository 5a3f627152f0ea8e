// The rule numbers in this file are never migrated.
import { expect, test } from "vitest";
import { parseNamings } from "./test-titles.ts";

const named = (source) =>
  parseNamings("a.test.ts", source).namings.map(({ rule, example }) => (example ? `${rule}#${example}` : rule));

test.each([
  ['test("702.9b: a flyer", play);', ["702.9b"]],
  ["it('702.9 flying: a \"flyer\"', play);", ["702.9"]],
  ['test("704.5aa, 509.1b: both, and not 101.1: this", play);', ["704.5aa", "509.1b"]],
  ['test("106.7 example: lands", play);', ["106.7#1"]],
  ['test("613.5 example 2, 613.4c: sizes", play);', ["613.5#2", "613.4c"]],
  ['test("613.5 examples abound: no example", play);', ["613.5"]],
  ["for (const zone of ZONES) test(`400.7: from ${" + "zone}`, play);", ["400.7"]],
  ['it.skipIf(noData).each(rows as Row[])("400.7: %s", play);', ["400.7"]],
])("a title names the rules that it begins with: %s", (source, rules) => {
  expect(named(source)).toEqual(rules);
});

test.each([
  '// test("702.9b: a flyer", play);',
  '/*\ntest("702.9b: a flyer", play);\n*/',
  'test.skip("702.9b: a flyer", play);',
  'it.todo("702.9b: a flyer");',
  'it.fails("702.9b: a flyer", play);',
  'describe.skip("flying", () => { test("702.9b: a flyer", play); });',
  'describe("702.9b: a group", () => {});',
  'test("a flyer (702.9b)", () => expectIllegal(block, "702.9b"));',
  "test(`702.9${" + "letter}: a flyer`, play);",
])("no rule is named by %s", (source) => {
  expect(named(source)).toEqual([]);
});

test("a naming has the line of its test, and a file that can't be read is a finding", () => {
  const source = 'type Row = {\n  a: 1;\n};\ntest(\n  "106.7: lands",\n  play,\n);';
  expect(parseNamings("a.test.ts", source).namings).toMatchObject([{ file: "a.test.ts", line: 4 }]);
  expect(parseNamings("a.test.ts", 'test("106.7: lands", (').findings).toMatchObject([{ file: "a.test.ts" }]);
});
