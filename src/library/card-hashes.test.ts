import { expect, test } from "vitest";
import { invented } from "../../tests/support/invented-cards.ts";
import { folderWith } from "../check/testing/sample-project.ts";
import { loadReference } from "../reference/load.ts";
import { compareHashes, formatHashes, HASHES_FILE, hashCards, readHashes } from "./card-hashes.ts";

const cards = ["{T}: Scry 4.", "{T}: Whistle twice."].map((text) => invented(text));

test("hashes are read back as they were written, however the file was saved", () => {
  const text = formatHashes(hashCards(cards));
  for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
    expect(readHashes(folderWith({ [HASHES_FILE]: saved }))).toEqual(hashCards(cards));
  }
});

test("a line left by a merge is named", () => {
  const root = folderWith({ [HASHES_FILE]: `${formatHashes(hashCards(cards))}<<<<<<< HEAD\n` });
  expect(() => readHashes(root)).toThrow(`${HASHES_FILE}:4`);
});

test("a card with errata is not compared", () => {
  const reworded = [invented("{T}: Scry 5.")];
  expect(compareHashes(hashCards(cards), reworded, hashCards(reworded))).toEqual({
    differences: [],
    unrecorded: reworded,
  });
});

const real = loadReference().cards;

test.skipIf(real.length === 0)("every card is read as on record (needs the synced data)", { timeout: 600_000 }, () => {
  const { differences, unrecorded } = compareHashes(readHashes("."), real, hashCards(real));
  const advice = "Review these with `npm run coverage -- --diff`, then accept them with `--update`";
  expect(
    differences.map(({ card, change }) => `${card.name}: ${change}`),
    advice,
  ).toEqual([]);
  expect(unrecorded.length, "Most cards are on record").toBeLessThan(real.length / 2);
});
