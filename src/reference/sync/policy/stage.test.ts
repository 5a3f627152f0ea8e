import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { inventedPdf } from "../../../../tests/support/invented-pdf.ts";
import { guidePdf, RULES_TEXT, regularPdf } from "../../../../tests/support/invented-policy.ts";
import { openReference } from "../../load.ts";
import { readStoredPdf } from "../../store.ts";
import { findSources } from "../folder.ts";
import { importData } from "../import.ts";

let root: string;
let data: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "judgecall-"));
  data = join(root, "data");
});
afterEach(() => rmSync(root, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(root, "from-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
const quiet = () => {};
const sync = (files) => importData(data, () => findSources(folderOf(files), quiet), quiet);

test("a folder's documents are found by name or by content, and other files are left alone", async () => {
  const { policy } = await sync({
    "MTG_IPG_2031Mar03_EN.pdf": guidePdf(),
    "download (2).pdf": regularPdf(),
    "notes.txt": RULES_TEXT,
    "jar of jam.pdf": inventedPdf([[["P", "Boil the fruit."]]]),
    "MTG_MTR_2031_FR.pdf": inventedPdf([[["P", "Les regles de tournoi"]]]),
    "receipt.pdf": "%PDF-1.7 and no more",
  });
  expect(policy).toEqual({ mtr: "2031-03-03", ipg: "2031-03-03", jar: "2031-03-04" });
  expect(readStoredPdf(data, openReference(data).policy[1]).equals(guidePdf())).toBe(true);
});

test("the latest edition is current, in whatever order they are imported", async () => {
  await sync({ "ipg.pdf": guidePdf({ date: "May 1, 2032" }) });
  await sync({ "ipg.pdf": guidePdf() });
  expect(openReference(data).policy.map(({ effective }) => effective)).toEqual(["2032-05-01"]);
});

test("a damaged file with an official name stops the sync, and the earlier data stays", async () => {
  await sync({ "ipg.pdf": guidePdf() });
  const files = { "jar.pdf": regularPdf(), "MTG_MTR_2031_EN.pdf": "%PDF-1.7 and no more" };
  await expect(sync(files)).rejects.toThrow(/MTG_MTR_2031_EN\.pdf .*cut short/);
  expect(readdirSync(join(data, "policy"))).toEqual(["ipg-2031-03-03.jsonl"]);
});

test("--policy imports files alone, and prints only JSON when asked", { timeout: 60_000 }, () => {
  const folder = folderOf({ one: guidePdf(), two: RULES_TEXT });
  const words = ["src/cli/sync.ts", "--policy", join(folder, "one"), "--policy", join(folder, "two"), "--json"];
  const { stdout } = spawnSync(process.execPath, words, { env: { ...process.env, JUDGECALL_DATA: data } });
  const policy = { mtr: "2031-03-03", ipg: "2031-03-03" };
  expect(JSON.parse(stdout)).toEqual({ rules: 0, glossary: 0, cards: 0, rulings: 0, policy });
});
