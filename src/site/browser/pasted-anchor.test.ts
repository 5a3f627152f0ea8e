import { expect, test } from "vitest";
import { ruleAddress, ruleOfAnchor } from "./pasted-anchor.ts";

test.each([
  ["#R1067", "106", "106.7"],
  ["#R70219b", "702", "702.19b"],
  ["#R702190", "702", "702.190"],
  ["#r7045AA", "704", "704.5aa"],
  ["#106.7", "106", "106.7"],
  ["#R605", "605", undefined],
])("%s is in section %s", (hash, section, rule) => {
  expect(ruleOfAnchor(hash)).toEqual({ section, rule });
});

test.each(["", "#R7", "#main", "#R106/../x"])("%j names no rule", (hash) => {
  expect(ruleOfAnchor(hash)).toBeUndefined();
});

test.each([
  ["/rules/702.19b", "/rules/702/#702.19b"],
  ["/base/rules/70219B/", "/base/rules/702/#702.19b"],
  ["/rules/702/19b", "/rules/702/#702.19b"],
  ["/rules/106.7.", "/rules/106/#106.7"],
  ["/rules/999/", undefined],
  ["/cards/702.19b", undefined],
])("the address %s leads to %s", (path, address) => {
  expect(ruleAddress(path)).toBe(address);
});
