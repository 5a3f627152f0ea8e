import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RULES } from "./testing/kit.ts";

test("every keyword and keyword action has a behaviour test in this folder", () => {
  const files = readdirSync(import.meta.dirname).filter((file) => file.endsWith(".test.ts"));
  const source = files.map((file) => readFileSync(join(import.meta.dirname, file), "utf8")).join("\n");
  const tested = new Set([...source.matchAll(/^keyword\(\s*"([^"]+)"/gm)].map(([, name]) => name));
  expect(Object.keys(RULES).filter((name) => !tested.has(name))).toEqual([]);
});
