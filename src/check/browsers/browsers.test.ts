import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { bundleClassic } from "../../playground/build/bundles.ts";
import { folderWith } from "../testing/sample-project.ts";
import { newerBuiltIns } from "./scripts.ts";
import { newerStyles } from "./styles.ts";

test("finds newer built-ins in all that a script imports, and not look-alikes or Node's code", () => {
  const root = folderWith({
    "page.ts": `import "./used.ts";\nimport type { Only } from "./server.ts";\n({ union() {} }).union(); [1].map(String).toSorted();`,
    "used.ts": `declare const seen: ReadonlySet<number>;
      seen.union(seen); seen.values().map(String); Object.groupBy([], String); URL.parse("a");
      requestIdleCallback(() => {}); document.querySelector("p")?.showPopover(); export {};`,
    "server.ts": "export type Only = 1; Promise.withResolvers();",
  });
  expect(newerBuiltIns([join(root, "page.ts")]).map(({ feature, line }) => `${line} ${feature}`)).toEqual([
    "2 Set.union",
    "2 Iterator.map",
    "2 Object.groupBy",
    "2 URL.parse",
    "3 requestIdleCallback",
    "3 HTMLElement.showPopover",
  ]);
});

test("finds newer styles, and not those in comments", () => {
  const css = `/* @scope */ a:has(b) { color: red; }\n@starting-style { p:popover-open { anchor-name: --a; top: anchor(top); } }`;
  expect(newerStyles("a.css", css).map(({ feature, line }) => `${line} ${feature}`)).toEqual([
    "2 @starting-style",
    "2 :popover-open",
    "2 anchor()",
    "2 anchor-name",
    "2 top: anchor",
  ]);
});

test("a bundle runs where there is no Map.groupBy, and its newer syntax is rewritten", async () => {
  const source = "export const parts = [...Map.groupBy(new Set([5, 6, 7]), (_, at) => at % 2)]; { using none = null; }";
  const code = await bundleClassic(folderWith({ "entry.ts": source }), "entry.ts");
  expect(runInNewContext(`delete Map.groupBy; ${code}; JSON.stringify(bundle.parts)`)).toBe("[[0,[5,7]],[1,[6]]]");
  expect(code).not.toMatch(/\busing \w+ ?=/);
});
