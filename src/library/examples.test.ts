import { expect, test } from "vitest";
import { loadCatalog } from "./catalog.ts";
import { examplesIn, readExamples } from "./examples.ts";
import { failuresOf } from "./failures.ts";
import { runSource } from "./proofs.ts";

const examples = readExamples(".");

test("an example is a code block that exports a scenario", () => {
  const markdown =
    "Text\n\n```sh\nnpm test\n```\n\n```ts\nalice.cast(x);\n```\n\n```ts\nexport default scenario(play);\n```\n";
  expect(examplesIn("a.md", markdown)).toEqual([
    { file: "a.md", line: 12, source: "export default scenario(play);\n" },
  ]);
  expect(examples.map(({ file }) => file)).toContain("docs/writing-a-proof.md");
});

test.each(examples)("the example at $file:$line passes", ({ source }) => {
  expect(failuresOf(runSource(source, { cards: loadCatalog().lookup, boards: false }))).toEqual([]);
});
