import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { KEYWORD_ACTIONS, KEYWORD_RULES } from "../../cards/index.ts";

test("every keyword and keyword action has a test whose title gives its rule and its name", () => {
  const source = globSync("src/core/**/*.test.ts").map((file) => readFileSync(file, "utf8"));
  const titles = [...source.join("\n").matchAll(/\btest\(\s*["'`](70[12]\.\d+)(.*)/g)];
  const untested = Object.entries({ ...KEYWORD_RULES, ...KEYWORD_ACTIONS }).filter(
    ([name, rule]) => !titles.some(([, cited, rest]) => cited === rule && rest.includes(name)),
  );
  expect(untested).toEqual([]);
});
