/** Sorts the cards' printed names into the files that cards/printed-names.ts reads. */
import { gzipSync } from "node:zlib";
import { PRINTED_NAME_FILES, type PrintedAs, printedKey, printedNameFile } from "../cards/printed-names.ts";
import type { OfficialCard, Reference } from "./model.ts";

/** Each file's content, made when asked for, by its name. With no printed names synced, there are none. */
export function printedNameFiles({
  cards,
  printedNames,
}: Pick<Reference, "cards" | "printedNames">): Map<string, () => Buffer<ArrayBuffer>> {
  const lists = new Map<string, PrintedAs[]>();
  if (printedNames.size > 0) for (let file = 0; file < PRINTED_NAME_FILES; file++) lists.set(`${file}.bin`, []);
  const rank = (card: OfficialCard): number => card.edhrecRank ?? 1e9;
  for (const card of cards.toSorted((one: OfficialCard, other: OfficialCard): number => rank(one) - rank(other))) {
    const keys = new Set([printedKey(card.name)]);
    for (const { name, language } of printedNames.get(card.oracleId) ?? []) {
      const key = printedKey(name);
      if (!keys.has(key)) lists.get(printedNameFile(key))?.push([name, language, card.name]);
      keys.add(key);
    }
  }
  return new Map([...lists].map(([file, list]) => [file, (): Buffer<ArrayBuffer> => gzipSync(JSON.stringify(list))]));
}
