import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readLock } from "../../src/library/card-lock.ts";
import { readLibrary } from "../../src/library/load.ts";
import { attributeValues } from "../../src/library/mdx.ts";
import { dataFolder, loadReference } from "../../src/reference/load.ts";
import { CARDS_FILE, type CardsHeader, FORMAT, RULES_FOLDER } from "../../src/reference/store.ts";

/** Writes a data folder with a tenth of the synced cards, evenly spread, counting those that the pages need. */
export function writeTenth(folder: string): number {
  const reference = loadReference();
  const { library, pages } = readLibrary(".");
  const names = [
    ...readLock(".").map((card) => card.name),
    ...library.pages.flatMap((page) => page.cards),
    ...pages.flatMap(({ outline }) => attributeValues(outline, "Card", "name")).map(({ text }) => text),
  ];
  const quoted = pages.flatMap(({ outline }) => attributeValues(outline, "Ruling", "id")).map(({ text }) => text);
  const slugs = new Set([
    ...names.flatMap((name) => reference.cardNamed(name)?.slug ?? []),
    ...quoted.flatMap((id) => reference.rulings.get(id)?.cards[0] ?? []),
  ]);
  const wanted = Math.max(0, Math.round(reference.cards.length / 10) - slugs.size);
  const others = reference.cards.filter((card) => !slugs.has(card.slug));
  for (let at = 0; at < wanted; at++) slugs.add(others[Math.floor((at * others.length) / wanted)]?.slug ?? "");

  const cards = reference.cards.filter((card) => slugs.has(card.slug));
  const rulings = [...reference.rulings.values()]
    .map((ruling) => ({ ...ruling, cards: ruling.cards.filter((slug) => slugs.has(slug)) }))
    .filter((ruling) => ruling.cards.length > 0);
  const header: CardsHeader = {
    format: FORMAT,
    cards: cards.length,
    rulings: cards.flatMap((card) => card.rulings).length,
    distinctRulings: rulings.length,
  };
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(join(dataFolder(), RULES_FOLDER), join(folder, RULES_FOLDER), { recursive: true });
  writeFileSync(
    join(folder, CARDS_FILE),
    [header, ...cards, ...rulings].map((line) => `${JSON.stringify(line)}\n`).join(""),
  );
  return cards.length;
}
