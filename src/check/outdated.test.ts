import { describe, expect, test } from "vitest";
import { formatCardSheet } from "../cli/card-sheet.ts";
import { cardSheet } from "../library/card-sheet.ts";
import { createCatalog } from "../library/catalog.ts";
import { formatFinding } from "../library/finding.ts";
import { readLibrary } from "../library/load.ts";
import { openReference } from "../reference/load.ts";
import { rulingId } from "../reference/ruling-id.ts";
import { corrections } from "../search/indexing/correction-sources.ts";
import { check } from "./check.ts";
import { folderWith, OX_RULING, PAGE, PAGE_FILE, RULING, sampleProject, writeFiles } from "./testing/sample-project.ts";

// The rule numbers in this file are never migrated.
const FILE = "content/outdated/cattle.yml";
const OX = rulingId(OX_RULING);
const BELL = rulingId(RULING);
const CHANGE = `format: 1
title: Oxen are cattle
since: 2030-01
summary: The herd was merged.
rulings:
  - ruling: ${OX}
    card: Miller's Ox
    rule: 900.10
    note: An Ox is a Cow now.
`;
const MARKED_PAGE = PAGE.replace(
  "    claims:",
  '    outdated: { rule: "900.1a", note: It rings for all. }\n    claims:',
);

async function projectWith(files) {
  const project = await sampleProject();
  writeFiles(project.root, files);
  return project;
}

async function problems(files, { data = true } = {}) {
  const { root, reference } = await projectWith(files);
  return check(root, data ? reference : openReference(folderWith({}))).findings.map(formatFinding);
}

describe("the check", () => {
  test("passes a sound file, with the data or without", async () => {
    expect(await problems({ [FILE]: CHANGE })).toEqual([]);
    expect(await problems({ [FILE]: CHANGE }, { data: false })).toEqual([]);
  });

  test.each([
    ["a later format", "format: 1", "format: 2", 1, "update Judgecall"],
    ["a misspelt field", "since:", "sinse:", 3, 'Did you mean "since"?'],
    ["a date that doesn't exist", "2030-01", "2030-02-30", 3, "Write a date like"],
    ["a date in words", "2030-01", "January 2030", 3, "Write a date like"],
    ["a missing note", "    note: An Ox is a Cow now.\n", "", 6, '"note" is missing'],
    ["an unquoted colon", "An Ox is", "An Ox: is", 9, "double quotes"],
    ["a mistyped id", OX, `${OX.slice(0, -1)}0`, 6, `Did you mean "${OX}"?`],
    ["a withdrawn ruling", OX, "zzzzzzzzzz", 6, "reworded or withdrawn"],
    ["a card that lacks the ruling", "Miller's Ox", "Wastes", 7, 'such as "Miller\'s Ox"'],
    ["a misspelt card", "Miller's Ox", "Miler's Ox", 7, 'Did you mean "Miller\'s Ox"?'],
    ["an uncited rule", "900.10", "900.1", 8, "npm run cite -- 900.1"],
    ["a rule that doesn't exist", "900.10", "900.77", 8, "have no 900.77"],
  ])("reports %s", async (_, from, to, line, words) => {
    const found = await problems({ [FILE]: CHANGE.replace(from, to) });
    expect(found).toEqual([expect.stringContaining(words)]);
    expect(found[0]).toMatch(new RegExp(`^${FILE}:${line}  `));
  });

  test("reports a ruling that two files mark, with both places", async () => {
    expect(await problems({ [FILE]: CHANGE, "content/outdated/herds.yml": CHANGE })).toEqual([
      `content/outdated/herds.yml:6  The ruling ${OX} is already marked outdated at ${FILE}:6. Keep one of the two.`,
    ]);
  });

  test.each(["Cattle.yml", "cattle.yaml", "farm/cattle.yml"])("doesn't pass over a file named %s", async (name) => {
    expect(await problems({ [`content/outdated/${name}`]: CHANGE })).toEqual([expect.stringContaining("<change>.yml")]);
  });
});

describe("the list", () => {
  const listIn = async (files) => readLibrary((await projectWith(files)).root).library.outdated;

  test("is the same for a file saved on Windows", async () => {
    const saved = Buffer.from(`\uFEFF${CHANGE.replaceAll("\n", "\r\n")}`, "utf16le");
    expect(await listIn({ [FILE]: saved })).toEqual(await listIn({ [FILE]: CHANGE }));
  });

  test("has the newest change first, and a page's own marks last, under the page's title", async () => {
    const newer = CHANGE.replace("2030-01", "2031").replace(OX, "abc");
    const { changes, rulings } = await listIn({
      [FILE]: CHANGE,
      "content/outdated/yaks.yml": newer,
      [PAGE_FILE]: MARKED_PAGE,
    });
    expect(changes.map(({ slug }) => slug)).toEqual(["yaks", "cattle", "bonuses--bell"]);
    expect(changes[2].title).toBe("Does the bell help a creature that arrives later?");
    expect(rulings.get(BELL)).toEqual({ ruling: BELL, rule: "900.1a", note: "It rings for all." });
  });

  test("has a ruling once, with the file's note, when a page marks it too", async () => {
    const { changes, rulings } = await listIn({ [FILE]: CHANGE.replace(OX, BELL), [PAGE_FILE]: MARKED_PAGE });
    expect(changes).toHaveLength(1);
    expect(rulings.get(BELL).note).toBe("An Ox is a Cow now.");
  });
});

test("the card command warns before the old text", async () => {
  const { root, reference } = await projectWith({ [FILE]: CHANGE });
  const sources = { reference, catalog: createCatalog(reference, []), library: readLibrary(root).library };
  const sheet = cardSheet("Miller's Ox", sources, "/");
  expect(sheet.rulings[0].outdated).toEqual({ rule: "900.10", note: "An Ox is a Cow now." });
  expect(formatCardSheet(sheet)).toContain(
    `OUTDATED under rule 900.10. An Ox is a Cow now.\n  The old ruling: ${OX_RULING}`,
  );
  expect(cardSheet("Miller's Bell", sources, "/").rulings[0].outdated).toBeNull();
});

test("the card command and search give the numbers of the synced edition", async () => {
  const { root, reference } = await projectWith({ [FILE]: CHANGE.replace("Cow now.", "Cow now (900.1a).") });
  const numbering = { inContent: (cited) => ({ number: cited.replace("900", "901") }) };
  const sources = { reference, catalog: createCatalog(reference, []), library: readLibrary(root).library, numbering };
  const note = "An Ox is a Cow now (901.1a).";
  expect(cardSheet("Miller's Ox", sources, "/").rulings[0].outdated).toEqual({ rule: "901.10", note });
  expect(corrections(sources)[0].source.entry).toMatchObject({ rule: "901.10", text: note });
});
