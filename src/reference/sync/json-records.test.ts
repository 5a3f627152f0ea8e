import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DataError } from "../data-error.ts";
import { RecordSplitter } from "./json-records.ts";

function split(text, size = 65_536) {
  const records = [];
  const splitter = new RecordSplitter("f", (record) => records.push(record));
  for (let at = 0; at < text.length; at += size) splitter.write(text.slice(at, at + size));
  splitter.end();
  return records;
}

test("agrees with JSON.parse wherever the chunks are cut", async () => {
  const record = fc.record({
    text: fc.string({ unit: fc.constantFrom(...'\\"{}[]\na') }),
    more: fc.jsonValue({ maxDepth: 3 }),
  });
  await fc.assert(
    fc.property(fc.array(record, { minLength: 1, maxLength: 4 }), fc.integer({ min: 1, max: 9 }), (records, size) => {
      const expected = JSON.parse(JSON.stringify(records));
      expect(split(JSON.stringify(records, null, 2), size)).toEqual(expected);
      expect(split(records.map((one) => JSON.stringify(one)).join("\r\n"), size)).toEqual(expected);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test("an array cut anywhere is refused", () => {
  const text = '[\n{"a":"}"},\n{"b":[1]}\n]';
  for (let end = 0; end < text.length; end++) expect(() => split(text.slice(0, end))).toThrow(DataError);
});

test("Scryfall's lists are unwrapped", () => {
  expect(split('{"object":"list","data":[{"a":1},{"a":2}]}')).toEqual([{ a: 1 }, { a: 2 }]);
});

test("errors name the line, and size and depth are bounded", () => {
  expect(() => split('{"a":1}\n\n{"a":}')).toThrow(/^f:3 .*not valid JSON/);
  expect(() => split('{"a":1}\nname,cost')).toThrow(/^f:2 .*found "n"/);
  expect(() => split(`{"a":${"[".repeat(100)}`)).toThrow(/nested more than 64/);
  expect(() => split(`{"a":"${"x".repeat(9_000_000)}`)).toThrow(/limit of 8 MB/);
});
