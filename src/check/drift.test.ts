// The rule numbers in this file are never migrated.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacksOfficial, officialFile } from "../../tests/support/official-files.ts";
import { cite } from "../library/cite.ts";
import { formatFinding } from "../library/finding.ts";
import { openReference } from "../reference/load.ts";
import type { Edition } from "../reference/model.ts";
import { FORMAT, RULES_FOLDER } from "../reference/store.ts";
import { parseRulesFile } from "../reference/sync/rules-file.ts";
import { check } from "./check.ts";
import { folderWith } from "./testing/sample-project.ts";

const FILES = ["editions/2022-11-18.txt", "snapshot/comprehensive-rules.txt"];

// Between the two: "could produce" is untouched, "counter" moved, mana abilities gained a criterion, and damage
// assignment order was abolished, its numbers going to other rules.
const CITED = ["106.7", "701.5a", "605.1a", "509.3"];

describe.skipIf(lacksOfficial(...FILES))("a page written against the rules of 2022", () => {
  const edition = (at: number) => parseRulesFile(readFileSync(officialFile(FILES[at])), FILES[at]);

  async function problemsWith(synced: Edition[]) {
    const body = CITED.map((rule) => `<Rule n="${rule}" />`).join("\n");
    const root = folderWith({ "content/guides/a.mdx": `---\ntitle: T\ndescription: D\n---\n${body}\n` });
    await cite(
      root,
      openReference(
        folderWith({ [`${RULES_FOLDER}/2022-11-18.json`]: JSON.stringify({ format: FORMAT, edition: edition(0) }) }),
      ),
      CITED.map((rule) => [rule, "A gloss."]),
    );
    const stored = synced.map((each) => [
      `${RULES_FOLDER}/${each.effective}.json`,
      JSON.stringify({ format: FORMAT, edition: each }),
    ]);
    return check(root, openReference(folderWith(Object.fromEntries(stored)))).findings.map(formatFinding);
  }

  test("has no problems with that edition", async () => {
    expect(await problemsWith([edition(0)])).toEqual([]);
  });

  test("is told, on the page and in the citations, what became of each rule by 2026", async () => {
    const renumbered =
      "Rule 701.5a was renumbered 701.6a in the edition of 2026-08-07. Run `npm run cite -- --migrate`";
    const reworded = "Rule 605.1a was reworded in the edition of 2026-08-07. Read it";
    const withdrawn = "Rule 509.3 was withdrawn in the edition of 2026-08-07. Cite";
    expect(await problemsWith([edition(0), edition(1)])).toEqual(
      [
        `content/citations/509.yml:1  ${withdrawn}`,
        `content/citations/605.yml:1  ${reworded}`,
        `content/citations/701.yml:1  ${renumbered}`,
        `content/guides/a.mdx:6  ${renumbered}`,
        `content/guides/a.mdx:7  ${reworded}`,
        `content/guides/a.mdx:8  ${withdrawn}`,
      ].map((start) => expect.stringContaining(start)),
    );
  });

  test("is told the same when only the new edition is synced", async () => {
    expect(await problemsWith([edition(1)])).toEqual(await problemsWith([edition(0), edition(1)]));
  });
});
