import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { EDITION, RULING, sampleData, writeFiles } from "../check/testing/sample-project.ts";
import { rulingId } from "../reference/ruling-id.ts";
import { FORMAT, RULES_FOLDER } from "../reference/store.ts";

const BONUS = "A bell's bonus doesn't apply to creatures that arrive after it.";

/** The sample data, with a later edition that has one more rule. */
function twoEditions() {
  const data = sampleData();
  const edition = { ...structuredClone(EDITION), effective: "2031-01-01" };
  const [section] = edition.chapters[0].sections;
  Object.assign(section, { rules: [...section.rules, { number: "900.11", text: BONUS, examples: [] }] });
  writeFiles(data, { [`${RULES_FOLDER}/2031-01-01.json`]: JSON.stringify({ format: FORMAT, edition }) });
  return data;
}

function outdated(words: string[], data = twoEditions()) {
  const env = { ...process.env, JUDGECALL_DATA: data };
  return spawnSync(process.execPath, ["src/cli/outdated.ts", ...words], { env, encoding: "utf8" });
}

test("outdated compares the two newest editions and lists the ruling that a new rule contradicts", () => {
  const ruling = { id: rulingId(RULING), date: "2030-01-01", card: "Miller's Bell", text: RULING, marked: false };
  expect(JSON.parse(outdated(["--json"]).stdout)).toEqual({
    from: "2030-01-01",
    to: "2031-01-01",
    changes: [{ rule: "900.11", kind: "added", before: null, after: BONUS, rulings: [ruling] }],
  });
});

test("outdated --brief names the ruling without any official text", () => {
  const { stdout } = outdated(["--brief"]);
  expect(stdout).toContain(`900.11 (added)\n  ${rulingId(RULING)}  2030-01-01  Miller's Bell\n`);
  expect(stdout).not.toContain("bonus");
});

test("outdated has nothing to list with one edition, and says how to add another", () => {
  const { stdout, stderr, status } = outdated(["--json"], sampleData());
  expect([JSON.parse(stdout), status]).toEqual([{ from: null, to: "2030-01-01", changes: [] }, 0]);
  expect(stderr).toContain("--rules FILE");
});

test.each([
  [["--from", "1999-01-01"], "synced: 2030-01-01, 2031-01-01"],
  [["--from", "2031-01-01"], "an edition before that of 2031-01-01"],
  [["--limit", "0"], "whole number from 1"],
])("outdated %j is refused", (words, message) => {
  const { stdout, stderr, status } = outdated(words);
  expect([stdout, status]).toEqual(["", 1]);
  expect(stderr).toContain(message);
});
