import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readNicknames } from "../library/nicknames.ts";
import { openReference } from "../reference/load.ts";
import { checkNicknames } from "./nicknames.ts";

function listed(...lines) {
  const root = mkdtempSync(join(tmpdir(), "judgecall-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "content"));
  writeFileSync(join(root, "content/nicknames.yml"), ["format: 1", "cards:", ...lines].join("\r\n"));
  return readNicknames(root);
}

test("nicknames may be written with or without brackets", () => {
  const { nicknames } = listed("  Mossy Tiddler: [Moss, Tid]", "  Flick: Flicky, The Finger");
  expect(Object.fromEntries(nicknames)).toEqual({ "mossy tiddler": ["Moss", "Tid"], flick: ["Flicky", "The Finger"] });
});

test("a misspelt card and a nickname that is taken are reported with their lines", () => {
  const source = listed("  Flick: [Tid]", "  Mossy Tidler: [Moss]", "  Mossy Tiddler: [TID]");
  expect(checkNicknames(openReference("tests/fixtures/data-v1"), source)).toMatchObject([
    { line: 4, message: 'No card is named "Mossy Tidler".', fix: expect.stringContaining("Mossy Tiddler") },
    { line: 5, message: '"TID" is already a nickname of Flick.' },
  ]);
});
