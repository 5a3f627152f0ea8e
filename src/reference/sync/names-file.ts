/** Reads the names under which cards were printed from Scryfall's file of every printing, one printing at a time. */
import { DataError } from "../data-error.ts";
import type { PrintedName } from "../model.ts";
import type { StoredNames } from "../store.ts";
import { NOT_CARDS } from "./card-file.ts";
import { readRecords } from "./json-records.ts";
import { checked, type NamedFace, scryfallPrinting } from "./scryfall.ts";
import type { SourceFile } from "./source-file.ts";

/** A printing in English may bear another name too, such as that of a character from another world. */
function namesOn({ name, printed_name, flavor_name }: NamedFace): string[] {
  return [printed_name, flavor_name]
    .map((printed: string | null | undefined): string => printed?.normalize().trim() ?? "")
    .filter((printed: string): boolean => printed !== "" && printed !== name);
}

/** Each card's names once for each language. A card with several faces has those of each face. */
export async function readNamesFile(file: SourceFile): Promise<StoredNames[]> {
  const cards = new Map<string, PrintedName[]>();
  await readRecords(file, (record: unknown, line: number): void => {
    const printing = checked(scryfallPrinting, "card", record, `${file.place}:${line}`);
    if (NOT_CARDS.has(printing.layout ?? "")) return;
    const language = printing.lang ?? "en";
    const faces = printing.card_faces ?? [];
    for (const face of faces.some((each: NamedFace): boolean => namesOn(each).length > 0) ? faces : [printing]) {
      const oracleId = face.oracle_id ?? printing.oracle_id;
      if (!oracleId) continue;
      for (const name of namesOn(face)) {
        const names = cards.get(oracleId) ?? [];
        if (names.some((known: PrintedName): boolean => known.language === language && known.name === name)) continue;
        names.push({ language, name });
        cards.set(oracleId, names);
      }
    }
  });
  if (cards.size === 0) {
    const fix = 'Use the file that Scryfall calls "All Cards", which has every language.';
    throw new DataError(file.place, "No card in this file has a printed name.", fix);
  }
  return [...cards].map(([oracleId, names]: [string, PrintedName[]]): StoredNames => ({ oracleId, names }));
}
