// The rule numbers in this file are never migrated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AUTUMN, SPRING, SUMMER, synced } from "../check/testing/sample-editions.ts";
import { folderWith } from "../check/testing/sample-project.ts";
import { readCitations } from "./citations.ts";
import { cite } from "./cite.ts";
import { filesIn } from "./files.ts";
import { migrate } from "./migrate.ts";
import { openNumbering } from "./numbering.ts";
import { renumberFile } from "./renumber-file.ts";
import { readRulesLock } from "./rules-lock.ts";

const PAGE = "content/guides/a.mdx";
const CODE = "src/scenario/plough.ts";
const read = (root, file) => readFileSync(join(root, file), "utf8");
const everything = (root) =>
  ["content", "src"].flatMap((folder) => filesIn(root, folder).map((file) => read(root, file)));
const glosses = (root) => readCitations(root).citations.map(({ rule, gloss }) => `${rule} ${gloss}`);

async function springProject(...more: [string, string][]) {
  const root = folderWith({
    [PAGE]: 'rules: [901.1, "902.1"]\r\n<Rule n="902.1" /> <Rule n="901" />\r\n',
    [CODE]: '// 901.1a–b, and once 900.3.\nrefuse("901.1");\n',
  });
  await cite(root, synced(SPRING), [["901.1", "Ploughs, unlike 902.1."], ["902.1", "Barns."], ...more]);
  return root;
}

test("overlapping numbers move in one pass, with only the new edition synced, and a second run changes nothing", async () => {
  const root = await springProject();
  const migration = await migrate(root, synced(SUMMER), new Map());
  expect(read(root, PAGE)).toBe('rules: [902.1, "903.1"]\r\n<Rule n="903.1" /> <Rule n="902" />\r\n');
  expect(read(root, CODE)).toBe('// 902.1a–b, and once 900.3.\nrefuse("902.1");\n');
  expect(glosses(root)).toEqual(["902.1 Ploughs, unlike 903.1.", "903.1 Barns."]);
  expect(filesIn(root, "content/citations")).toEqual(["content/citations/902.yml", "content/citations/903.yml"]);
  expect(migration).toMatchObject({ reworded: ["903.1"], newSections: ["901"], leftOver: [{ file: CODE, line: 1 }] });
  expect((await migrate(root, synced(SUMMER), new Map())).files).toEqual([]);
});

test("a reworded rule stays marked until it is cited again", async () => {
  const root = await springProject();
  const barns = () =>
    openNumbering(readRulesLock(root), readCitations(root).citations, synced(SUMMER)).inContent("903.1");
  await migrate(root, synced(SUMMER), new Map());
  expect(barns()).toEqual({ number: "903.1", reworded: true, checked: SPRING.effective });
  await cite(root, synced(SUMMER), [["903.1", "Barns hold ten."]]);
  expect(barns()).toEqual({ number: "903.1", reworded: false, checked: SUMMER.effective });
});

test("a rule keeps all its former numbers through later migrations", async () => {
  const root = await springProject();
  await migrate(root, synced(SUMMER), new Map());
  await migrate(root, synced(AUTUMN), new Map());
  const former = JSON.parse(read(root, "src/scenario/former-numbers.json"));
  expect([former["905.1"], former["903.1"], former["900.1"]]).toEqual(["901.1 902.1", "902.1", undefined]);
});

test("a cited rule that is gone stops the migration until its heir is named", async () => {
  const root = await springProject(["900.3", "Clappers."]);
  const before = everything(root);
  await expect(migrate(root, synced(SUMMER), new Map())).rejects.toThrow(/900.yml:1 .*--migrate 900.3=NEW/);
  await expect(migrate(root, synced(SUMMER), new Map([["900.3", "900.9"]]))).rejects.toThrow("have no 900.9");
  expect(everything(root)).toEqual(before);
  expect((await migrate(root, synced(SUMMER), new Map([["900.3", "900.1"]]))).reworded).toContain("900.1");
  expect(read(root, CODE)).toContain("once 900.1.");
  await expect(migrate(root, synced(SUMMER), new Map([["900.3", "900.1"]]))).rejects.toThrow("stands unchanged");
});

test("the repository is never moved to an older edition", async () => {
  const root = await springProject();
  await migrate(root, synced(SUMMER), new Map());
  await expect(migrate(root, synced(SPRING), new Map())).rejects.toThrow("are older");
});

test("cite refuses a number that means another rule in the synced edition, and takes one that doesn't", async () => {
  const root = await springProject();
  await expect(cite(root, synced(SUMMER), [["902.1", "Ploughs."]])).rejects.toThrow(/is 903.1 .*--migrate/);
  await expect(cite(root, synced(SUMMER), [["900.3", "Geese."]])).rejects.toThrow("can't be found");
  await cite(root, synced(SUMMER), [["900.1", "Bells."]]);
  expect(glosses(root)).toEqual(["900.1 Bells.", "901.1 Ploughs, unlike 902.1.", "902.1 Barns."]);
});

const MOVES = {
  "404": "405",
  "601": "602",
  "601.2a": "602.2b",
  "601.2c": "602.2d",
  "601.2d": "610.1",
  "601.3": "602.4",
  "601.5": "602.6",
};

test.each([
  ["docs/a.md", "601.2a–c, 601.2a-c and 601.3–5", "602.2b–d, 602.2b-d and 602.4–6"],
  ["docs/a.md", "601.2c, d, or 601.2a, a step", "602.2d, 610.1, or 602.2b, a step"],
  ["docs/a.md", "rules 601 and 404; CR 601; section 404", "rules 602 and 405; CR 602; section 405"],
  ["docs/a.md", "[it](/rules/601/#601.2d), /rules/601/", "[it](/rules/610/#610.1), /rules/602/"],
  ["docs/a.md", "601 cards, 601.3 ms, 1,601.3, $601.3, 601.3.1", "601 cards, 601.3 ms, 1,601.3, $601.3, 601.3.1"],
  ["content/a.mdx", "rules:\n  - 601.3\n  - 404\norder: 404", "rules:\n  - 602.4\n  - 405\norder: 404"],
  ["content/outdated/a.yml", "rule: 601\nnote: See 601.3.", "rule: 602\nnote: See 602.4."],
  ["src/core/a.ts", '/** Casting (601, 404). */ f("601", g(404))', '/** Casting (602, 405). */ f("602", g(404))'],
  ["src/core/a.test.ts", 'test("601: a", "601.3, 601.5: b")', 'test("602: a", "602.4, 602.6: b")'],
  ["src/cli/a.ts", 'writeHead(404); Error("404")', 'writeHead(404); Error("404")'],
  [
    "src/a.ts",
    "// The rule numbers in this file are never migrated.\n601.3",
    "// The rule numbers in this file are never migrated.\n601.3",
  ],
])("in %s, %j becomes %j", (file, before, after) => {
  expect(renumberFile(file, before, (number) => MOVES[number])).toBe(after);
});
