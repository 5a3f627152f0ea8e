import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, SCENARIO, sampleData, writeFiles } from "../check/testing/sample-project.ts";
import { openReference } from "../reference/load.ts";
import { createCatalog } from "./catalog.ts";
import { filesIn } from "./files.ts";
import { openKeptRuns } from "./kept-runs.ts";

const cardsWith = (bell?: string) => createCatalog(openReference(sampleData({ bell })), []).lookup;

/** A project with one kept run, whose message is marked so that a test can tell it from a fresh one. */
function withMarkedRun() {
  const root = folderWith({ "src/core/rule.ts": "one", "src/core/rule.test.ts": "one" });
  openKeptRuns(root).run(SCENARIO, { cards: cardsWith() });
  const file = join(root, filesIn(root, ".cache/runs")[0]);
  writeFileSync(file, readFileSync(file, "utf8").replace("The claim holds.", "kept"));
  const messageOf = (source = SCENARIO, options = {}) =>
    openKeptRuns(root).run(source, { cards: cardsWith(), ...options }).report.message;
  return { root, file, messageOf };
}

test("a run is used again while nothing that it depends on changes", () => {
  const { root, messageOf } = withMarkedRun();
  writeFiles(root, { "src/core/rule.test.ts": "two", "content/guides/a.mdx": "" });
  expect(messageOf()).toBe("kept");
});

test("a game is played again when its script, its options or one of its cards changes", () => {
  const { messageOf } = withMarkedRun();
  expect(messageOf(`${SCENARIO}\n`)).toBe("The claim holds.");
  expect(messageOf(SCENARIO, { boards: false })).toBe("The claim holds.");
  expect(messageOf(SCENARIO, { blank: ["Miller's Bell"] })).toMatch(/expected 3, but got 2/);
  expect(messageOf(SCENARIO, { cards: cardsWith("Creatures you control get +2/+2.") })).toMatch(/but got 4/);
});

test.each(["core/rule", "library/trials", "library/failures", "library/run-source", "library/kept-runs"])(
  "a game is played again when src/%s.ts changes",
  (name) => {
    const { root, messageOf } = withMarkedRun();
    writeFiles(root, { [`src/${name}.ts`]: "two" });
    expect(messageOf()).toBe("The claim holds.");
  },
);

test("a kept run that is cut short is played again", () => {
  const { file, messageOf } = withMarkedRun();
  writeFileSync(file, readFileSync(file, "utf8").slice(0, 40));
  expect(messageOf()).toBe("The claim holds.");
});
