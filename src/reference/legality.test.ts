import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { legalitiesIn, packLegalities } from "./legality.ts";
import { openReference } from "./load.ts";
import { importData } from "./sync/import.ts";

const said = (packed, among) => legalitiesIn(packed, among).map(({ label, formats }) => `${label}: ${formats}`);

test("bans come first, and a format that the data doesn't mention isn't said to be anything", () => {
  const stated = { modern: "not_legal", legacy: "banned", vintage: "restricted", pauper: "legal", commander: "banned" };
  const packed = packLegalities({
    ...stated,
    pioneer: "suspended",
    duel: "restricted",
    timeless: "restricted",
    new: "legal",
  });
  expect(said(packed, "major")).toEqual([
    "Banned: Legacy,Commander",
    "Restricted: Vintage",
    "Legal: Pauper",
    "Not legal: Modern",
  ]);
  expect(said(packed, "other")).toEqual(["Banned as a commander: Duel Commander", "Restricted: Timeless"]);
});

test("the letters that a data folder holds keep their meaning", () => {
  expect(said("nnnbrlbl----------b", "major")).toEqual([
    "Banned: Legacy,Commander",
    "Restricted: Vintage",
    "Legal: Pauper",
    "Not legal: Standard,Pioneer,Modern",
  ]);
  expect(said("nnnbrlbl----------b", "other")).toEqual(["Banned: Penny Dreadful", "Legal: Oathbreaker"]);
});

test.each([
  ["oracle-cards-20310203090000.jsonl", "?1900000000", "2031-02-03"],
  ["cards.jsonl", "?1900000000", "2030-03"],
  ["cards.jsonl", "", undefined],
])("%s with an image stamped %j is dated %s", async (name, stamp, dated) => {
  const folder = mkdtempSync(join(tmpdir(), "judgecall-20200101-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, name);
  const card = {
    oracle_id: "1",
    name: "Tiddler",
    layout: "normal",
    type_line: "Land",
    color_identity: ["G", "U"],
    game_changer: true,
  };
  writeFileSync(path, JSON.stringify({ ...card, image_uris: { normal: `https://example.test/1.jpg${stamp}` } }));
  await importData(
    join(folder, "data"),
    async () => ({ rules: [], cards: { path, place: path } }),
    () => {},
  );
  const { cardsDated, cards } = openReference(join(folder, "data"));
  expect(cardsDated).toBe(dated);
  expect(cards[0]).toMatchObject({ colorIdentity: ["U", "G"], gameChanger: true });
});
