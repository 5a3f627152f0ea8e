import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { openReference } from "../load.ts";
import { findSources } from "./folder.ts";
import { importData } from "./import.ts";

const TIDDLER = { object: "card", oracle_id: "00000002-test", name: "Mossy Tiddler" };
const PRINTINGS = [
  { ...TIDDLER, lang: "en" },
  { ...TIDDLER, lang: "en", flavor_name: "Kermit of the Bog" },
  { ...TIDDLER, lang: "de", printed_name: "Moosfrosch" },
  { ...TIDDLER, lang: "de", printed_name: "Moosfrosch" },
  { ...TIDDLER, lang: "it", printed_name: "Mossy Tiddler" },
  { object: "card", oracle_id: "token", name: "Frog", layout: "token", lang: "de", printed_name: "Frosch" },
  {
    object: "card",
    oracle_id: "split",
    name: "Flick // Plonk",
    lang: "ja",
    card_faces: [
      { name: "Flick", printed_name: "弾き" },
      { name: "Plonk", printed_name: "落下" },
    ],
  },
];

/** Into a folder of format 1 that an earlier release wrote. */
function syncer() {
  const root = mkdtempSync(join(tmpdir(), "judgecall-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const data = join(root, "data");
  cpSync("tests/fixtures/data-v1", data, { recursive: true });
  async function sync(printings, name = "printed-names.jsonl.gz") {
    const from = mkdtempSync(join(root, "from-"));
    writeFileSync(join(from, name), gzipSync(printings.map((each) => JSON.stringify(each)).join("\n")));
    return importData(
      data,
      () => findSources(from, () => {}, true),
      () => {},
    );
  }
  return { data, sync };
}

test("each printed name is kept once, from the card or its faces, beside the earlier data", async () => {
  const { data, sync } = syncer();
  expect(openReference(data).printedNames.size).toBe(0);
  expect(await sync(PRINTINGS)).toMatchObject({ cards: 4, names: 4 });
  expect(Object.fromEntries(openReference(data).printedNames)).toEqual({
    "00000002-test": [
      { language: "en", name: "Kermit of the Bog" },
      { language: "de", name: "Moosfrosch" },
    ],
    split: [
      { language: "ja", name: "弾き" },
      { language: "ja", name: "落下" },
    ],
  });
});

test("a file with no printed names, or far fewer than before, is refused", async () => {
  const { data, sync } = syncer();
  await sync(PRINTINGS);
  await expect(sync([TIDDLER])).rejects.toThrow(/No card in this file has a printed name.*All Cards/);
  await expect(sync(PRINTINGS.slice(0, 3))).rejects.toThrow(/printed names would fall from 4 to 2.*--force/);
  await expect(sync(PRINTINGS, "rulings.jsonl.gz")).rejects.toThrow(/no file of printed names.*--names/);
  expect(openReference(data).printedNames.size).toBe(2);
});
