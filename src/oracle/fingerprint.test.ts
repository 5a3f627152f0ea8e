import { expect, test } from "vitest";
import { canonicalJson, shortHash } from "./fingerprint.ts";

test("the order of keys and the lines of Oracle text don't count, but the order of a list does", () => {
  expect(canonicalJson({ b: [{ d: 1, c: 2, oracleLines: [0] }], a: undefined })).toBe('{"b":[{"c":2,"d":1}]}');
  expect(canonicalJson([1, 2])).not.toBe(canonicalJson([2, 1]));
});

test("the hash is 32-bit FNV-1a", () => {
  expect(Number.parseInt(shortHash("foobar"), 36)).toBe(0xbf9cf968);
});
