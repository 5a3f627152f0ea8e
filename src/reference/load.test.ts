import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openReference } from "./load.ts";
import { rulingId } from "./ruling-id.ts";

const V1 = "tests/fixtures/data-v1";

function withCardsFile(edit) {
  const folder = mkdtempSync(join(tmpdir(), "judgecall-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(V1, folder, { recursive: true });
  writeFileSync(join(folder, "cards.jsonl"), edit(readFileSync(join(V1, "cards.jsonl"), "utf8")));
  return openReference(folder);
}

test("a data folder of format 1 still opens", () => {
  const reference = openReference(V1);
  expect(reference.editionDates).toEqual(["2031-02-01"]);
  expect([reference.policy, reference.printedNames.size, reference.cardsDated]).toEqual([[], 0, undefined]);
  expect(reference.rule("101.2").text).toBe("Whoever knocks over the café table forfeits.");
  expect(reference.edition.glossary.at(-1).term).toBe("Wink");
  expect(reference.cardNamed("seance squidger’s MAT").slug).toBe("seance-squidgers-mat");
  expect(reference.cardNamed("plonk")).toBe(reference.cardAt("flick-plonk"));
  expect(reference.cardAt("mossy-tiddler").rulings.map(({ id }) => reference.rulings.get(id).cards.length)).toEqual([
    1, 2,
  ]);
});

test("ruling ids are what they were when format 1 was written", () => {
  const { rulings } = openReference(V1);
  expect(rulings.size).toBe(2);
  for (const { id, text } of rulings.values()) expect(rulingId(text)).toBe(id);
  expect(rulingId("It’s  “so”.\n")).toBe(rulingId(`It's "so".`));
  expect(rulingId("It is so.")).not.toBe(rulingId("It is so?"));
  expect(rulingId("Se\u0301ance")).toBe(rulingId("Séance"));
});

test("with nothing synced, everything is empty", () => {
  const reference = openReference("no/such/folder");
  expect([reference.edition, reference.cards, reference.rulings.size]).toEqual([undefined, [], 0]);
  expect(reference.editionOf("../cards")).toBeUndefined();
});

test("a later format and a damaged file are refused with the fix", () => {
  expect(() => withCardsFile((text) => text.replace('"format":1', '"format":2')).cards).toThrow(
    /cards.jsonl.*format 2.*Update/,
  );
  expect(() => withCardsFile((text) => text.slice(0, -40)).cards).toThrow(/cards.jsonl.*damaged.*npm run sync/);
});
