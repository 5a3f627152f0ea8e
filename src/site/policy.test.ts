import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { beforeAll, expect, test } from "vitest";
import { guidePdf, RULES_TEXT } from "../../tests/support/invented-policy.ts";
import { loadReference, openReference } from "../reference/load.ts";
import { textsOf } from "../reference/policy/model.ts";
import { findSources } from "../reference/sync/folder.ts";
import { importData } from "../reference/sync/import.ts";
import { Infractions } from "../views/policy/Infractions.tsx";
import { Sections } from "../views/policy/Sections.tsx";
import { shownInfractions, shownSections } from "./policy.ts";

let invented: ReturnType<typeof openReference>;
beforeAll(async () => {
  const root = mkdtempSync(join(tmpdir(), "judgecall-"));
  const data = join(root, "data");
  cpSync("tests/fixtures/data-v1", data, { recursive: true });
  writeFileSync(join(root, "ipg.pdf"), guidePdf());
  writeFileSync(join(root, "mtr.txt"), RULES_TEXT.replace("with teeth", "with <b>teeth</b>"));
  await importData(
    data,
    () => findSources(root, () => {}),
    () => {},
  );
  invented = openReference(data);
  return () => rmSync(root, { recursive: true });
}, 60_000);

const page = (document, reference) => renderToString(h(Sections, { sections: shownSections(document, reference) }));
const linksIn = (html) =>
  [...html.matchAll(/<a (?:class="ref" )?href="([^"]*)">([^<]*)/g)].map(([, to, label]) => `${label} ${to}`);

test("sections, other documents, infractions, cards and web addresses are linked", () => {
  const [rules, guide] = invented.policy.map((document) => linksIn(page(document, invented)));
  expect(rules).toEqual([
    "Appendix A /policy/mtr/#appendix-a",
    "https://example.test/ties https://example.test/ties",
    "section 1.2 /policy/mtr/#1.2",
    "the PDF on Wizards’ site https://wpn.wizards.com/en/rules-documents",
    "the PDF on Wizards’ site https://wpn.wizards.com/en/rules-documents",
    "Mossy Tiddler /cards/mossy-tiddler/",
  ]);
  expect(guide).toEqual([
    "Loud Sighing /policy/ipg/#1.2",
    "section 1.2 /policy/mtr/#1.2",
    "Magic Tournament Rules /policy/mtr/",
    "the PDF, on page 2 /policy/ipg.pdf#page=2",
    "Wild Wink /policy/ipg/#1.1",
    "here https://example.test/sighs",
    "Wild Wink #1.1",
    "Loud Sighing #1.2",
  ]);
});

test("a document's words stay text", () => {
  expect(page(invented.policy[0], invented)).toContain("with &lt;b>teeth&lt;/b>");
});

test("the table has each infraction's penalty, all of its upgrade, and whether repeats count", () => {
  const html = renderToString(h(Infractions, { classes: shownInfractions(invented.policy[1], invented) }));
  const [, , group, wild, sighing] = html.split("<tr>").map((row) => row.replace(/<[^>]*>/g, ""));
  expect(group).toContain("a second Warning for any flick");
  expect(wild).toMatch(/^1\.1 Wild WinkWarningUpgrade: If the lamp.*a window\.Repeats are upgraded/);
  expect(sighing).toBe("1.2 Loud SighingWarningNever upgraded.");
});

test.skipIf(loadReference().policy.length === 0)(
  "every paragraph, item and row of the synced documents is on their pages",
  () => {
    const squeezed = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
    for (const document of loadReference().policy) {
      const html = page(document, loadReference()).replace(/ \[the link is in .*?\]|<[^>]*>|&\w+;/g, "");
      const shown = squeezed(html);
      const texts = document.sections.flatMap(({ blocks }) => blocks.flatMap(textsOf));
      expect(texts.filter((text) => !shown.includes(squeezed(text)))).toEqual([]);
    }
  },
  60_000,
);
