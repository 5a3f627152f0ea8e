/** The entries by their numbers: what the manifest knows of each, and the entry itself on demand. */
import { type Entry, entriesFile, type Manifest, type OutdatedEntry, type Sheet, sizeOf } from "../format.ts";
import { type IndexFiles, readJson, remembered } from "./files.ts";

export interface PlacedSheet extends Sheet {
  /** The number of its first entry. */
  readonly first: number;
}

export interface Entries {
  readonly count: number;
  readonly sheets: readonly PlacedSheet[];
  /** By the ruling's entry. */
  readonly outdated: ReadonlyMap<number, OutdatedEntry>;
  sheetOf(entry: number): PlacedSheet;
  hasPlayground(entry: number): boolean;
  load(entry: number): Promise<Entry>;
}

export function openEntries(files: IndexFiles, manifest: Manifest): Entries {
  const sheets: PlacedSheet[] = [];
  const inReference = sizeOf(manifest.reference);
  const count = inReference + sizeOf(manifest.library);
  const sheetNumbers = new Uint16Array(count);
  let first = 0;
  for (const sheet of [...manifest.reference.sheets, ...manifest.library.sheets]) {
    sheetNumbers.fill(sheets.length, first, first + sheet.count);
    sheets.push({ ...sheet, first });
    first += sheet.count;
  }
  const playable = new Set(manifest.playable);
  const loadFile = remembered(500, (path: string) => readJson<Entry[]>(files, path));
  const found = <T>(value: T | undefined, entry: number): T => {
    if (value === undefined) throw new Error(`The search index has no entry ${entry}.`);
    return value;
  };
  return {
    count,
    sheets,
    outdated: new Map(manifest.outdated.map((each) => [each.ruling, each])),
    sheetOf: (entry) => found(sheets[sheetNumbers[entry] ?? -1], entry),
    hasPlayground: (entry) => playable.has(entry),
    async load(entry: number): Promise<Entry> {
      const [part, number] =
        entry < inReference ? [manifest.reference, entry] : [manifest.library, entry - inReference];
      const file = await loadFile(entriesFile(part.folder, Math.floor(number / part.entriesPerFile)));
      return found(file[number % part.entriesPerFile], entry);
    },
  };
}
