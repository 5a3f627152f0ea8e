// The rule numbers in this file are never migrated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { accountFor, readEvidence } from "../library/accounting/account.ts";
import { formatFinding } from "../library/finding.ts";
import { migrate } from "../library/migrate.ts";
import { openNumbering } from "../library/numbering.ts";
import { formatRulesLock, lockOf, RULES_LOCK_FILE, readRulesLock } from "../library/rules-lock.ts";
import { checkAccounting } from "./accounting.ts";
import { folderWith } from "./testing/sample-project.ts";

const BELLS = [
  ["1", "Ringing"],
  ["1a", "A bell rings whenever its controller attacks with an Ox.", "An Ox attacks, and the bell rings."],
  ["1b", "The picture of a bell has no effect on play."],
  ["1c", "A cracked bell can be melted down to make two smaller ones."],
];
const PLOUGHS = [["1", "Some friendly games are played with a real plough on the table."]];

function editionOf(effective, sections) {
  const numbered = Object.entries(sections).map(([title, rules], at) => ({
    number: `${900 + at}`,
    title,
    rules: rules.map(([end, text, ...examples]) => ({ number: `${900 + at}.${end}`, text, examples })),
  }));
  return { effective, glossary: [], chapters: [{ number: "9", title: "Farming", sections: numbered }] };
}

function referenceTo(edition) {
  const rules = edition?.chapters[0].sections.flatMap((section) => section.rules) ?? [];
  return { edition, editionDates: [], rule: (wanted) => rules.find(({ number }) => number === wanted) };
}

const FIRST = editionOf("2030-01-01", { Bells: BELLS, Ploughs: PLOUGHS });
const SECOND = editionOf("2031-01-01", {
  Gates: [["1", "Each gate is shut as the game begins."]],
  Bells: BELLS.with(2, ["1b", "The picture of a bell has no effect on play at all."]),
  Ploughs: PLOUGHS,
});
const LIST = "content/accounting/900.yml";
const TESTS = "src/core/bells.test.ts";
const PICTURE = "title: Bells\nnothing to show:\n  900.1b: It is about the art.\n";

function project(files = {}) {
  return folderWith({
    [RULES_LOCK_FILE]: formatRulesLock(lockOf(FIRST)),
    [LIST]: PICTURE,
    "content/accounting/901.yml": "title: Ploughs\noutside: It is a casual variant.\n",
    [TESTS]: 'test("900.1a example: the bell rings", play);\n',
    ...files,
  });
}

function allFindings(root, edition) {
  const reference = referenceTo(edition);
  const numbering = openNumbering(readRulesLock(root), [], reference);
  return checkAccounting(readEvidence(root), numbering, reference).map(formatFinding);
}

/** The faults in the lists and the titles, and apart from them how many rules have no state. */
function checked(root, edition) {
  const all = allFindings(root, edition);
  const findings = all.filter((finding) => !finding.includes("is not accounted for"));
  return { findings, unreviewed: all.length - findings.length };
}

const states = (sections) => sections.flatMap(({ rules }) => rules.map(({ rule, state }) => `${rule} ${state}`));

test("each counted rule gets its state from the tests' titles and the lists", () => {
  expect(states(accountFor(readEvidence(project()), lockOf(FIRST)))).toEqual([
    "900.1 nothing to show",
    "900.1a tested",
    "900.1b nothing to show",
    "900.1c not yet reviewed",
  ]);
});

test("a rule that is listed as absent stays absent although a part of it is tested", () => {
  const root = project({ [LIST]: `${PICTURE}absent:\n  900.1a: Two Oxen are refused.\n` });
  expect(states(accountFor(readEvidence(root), lockOf(FIRST)))).toContain("900.1a absent");
});

test("a rule that is listed as not counted has no state", () => {
  const root = project({ [LIST]: `${PICTURE}not counted:\n  900.1c: It is about Planechase.\n` });
  expect(states(accountFor(readEvidence(root), lockOf(FIRST))).join()).not.toContain("900.1c");
});

test.each([FIRST, undefined])("an unreviewed rule fails the check (%#)", (edition) => {
  expect(checked(project(), edition)).toEqual({ findings: [], unreviewed: 1 });
  expect(allFindings(project(), edition)).toEqual([expect.stringMatching(/900\.1c is not accounted for/)]);
});

test("the check fails when more than one rule in fifty is absent", () => {
  const root = project({ [LIST]: `${PICTURE}absent:\n  900.1c: Melting is refused.\n` });
  expect(checked(root, FIRST).findings).toEqual([expect.stringMatching(/Of 4 rules, 1 are absent/)]);
});

test.each([
  [{ [TESTS]: 'test("900.1d: a typo", play);' }, /bells\.test\.ts:1 .* have no 900\.1d/],
  [{ [TESTS]: 'test("900.1a example 2: another", play);' }, /has no example 2: it has 1/],
  [{ [TESTS]: 'test("900.1b: the art", play);' }, /900\.yml:3 .* has something to show/],
  [{ [LIST]: `${PICTURE}  900.2: A typo.` }, /900\.yml:4 .* have no 900\.2/],
  [{ [LIST]: `${PICTURE}  900.1: A heading.` }, /only a heading/],
  [{ "content/accounting/901.yml": "title: P\noutside: Casual.\nabsent:\n  901.1: No." }, /isn't counted/],
  [{ [LIST]: `${PICTURE}not counted:\n  900.1c: It is hard.` }, /900\.1c doesn't say that it belongs to a variant/],
  [{ "content/accounting/902.yml": "title: Barns" }, /have no section 902/],
])("the check reports %j", (files, message) => {
  expect(checked(project(files), FIRST).findings).toEqual([expect.stringMatching(message)]);
});

test("a newer edition's new and reworded rules are unreviewed, and its check asks for a migration", () => {
  const { findings, unreviewed } = checked(project(), SECOND);
  expect([findings, unreviewed]).toEqual([[expect.stringMatching(/900\.1b was moved.*--migrate/)], 3]);
});

test("a migration moves the lists and the titles, and asks for a reworded rule to be read again", async () => {
  const root = project();
  const { leftOver } = await migrate(root, referenceTo(SECOND), new Map());
  expect(leftOver.map(formatFinding)).toEqual([expect.stringMatching(/901\.yml:1 {2}Rule 901\.1b, .* was reworded/)]);
  expect([900, 901, 902].map((number) => readFileSync(join(root, `content/accounting/${number}.yml`), "utf8"))).toEqual(
    ["title: Gates\n", PICTURE.replace("900", "901"), "title: Ploughs\noutside: It is a casual variant.\n"],
  );
  expect(states(accountFor(readEvidence(root), lockOf(SECOND)))).toContain("901.1a tested");
  expect(checked(root, SECOND)).toEqual({ findings: [], unreviewed: 2 });
});
