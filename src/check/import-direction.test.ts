import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatFinding } from "../library/finding.ts";
import { checkImportDirection, FOLDERS, mayImport } from "./import-direction.ts";
import { folderWith } from "./testing/sample-project.ts";

const problems = (files) => checkImportDirection(folderWith(files)).map(formatFinding);

test("the table in the docs has the folders in the order that is checked, and no folder may import one above it", () => {
  const [, table] = /## Folders(.*?)\n## /s.exec(readFileSync("docs/architecture.md", "utf8"));
  const firstCells = table.match(/^\|[^|]+/gm).join("");
  expect(firstCells.match(/(?<=`)[a-z]+(?=\/`)/g).slice(1)).toEqual(FOLDERS);
  for (const [at, folder] of FOLDERS.entries()) {
    expect(FOLDERS.slice(at + 1)).toEqual(expect.arrayContaining(mayImport(folder)));
  }
});

test.each([
  ['---\nimport { a } from "../site/a.ts";\n---\n', 2],
  ['---\n/** It\'s a box. */\nimport type {\n  A,\n} from "../site/a.ts";\n---\n', 5],
  ['<p>It\'s a box.</p>\n<script>\n  import "../site/a.ts";\n</script>\n', 3],
  ['<script is:inline set:html={a} />\n<script src="../site/a.ts"></script>\n', 2],
])("an .astro file may not import upward: %j", (text, line) => {
  expect(problems({ "src/search/Box.astro": text })).toEqual([
    expect.stringContaining(`src/search/Box.astro:${line}  src/search may not import src/site.`),
  ]);
  expect(problems({ "src/layouts/Box.astro": text })).toEqual([]);
});

test("a new folder must be given its place", () => {
  expect(problems({ "src/extras/a.ts": "" })).toEqual([expect.stringContaining("src/extras has no place")]);
});
