/** The entries by their numbers: what the manifest knows of each, and the entry itself on demand. */
import { type Entry, type Manifest, type OutdatedEntry, type Part, type Sheet, sizeOf } from "../format.ts";
import { type IndexFiles, openBlocks, remembered } from "./files.ts";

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
  const found = <T>(value: T | undefined, entry: number): T => {
    if (value === undefined) throw new Error(`The search index has no entry ${entry}.`);
    return value;
  };
  const reader = ({ entries, entriesPerBlock }: Part): ((number: number) => Promise<Entry | undefined>) => {
    const load = remembered(250, openBlocks<Entry[]>(files, entries).load);
    return async (number) => (await load(Math.floor(number / entriesPerBlock)))[number % entriesPerBlock];
  };
  const [reference, library] = [reader(manifest.reference), reader(manifest.library)];
  return {
    count,
    sheets,
    outdated: new Map(manifest.outdated.map((each) => [each.ruling, each])),
    sheetOf: (entry) => found(sheets[sheetNumbers[entry] ?? -1], entry),
    hasPlayground: (entry) => playable.has(entry),
    load: async (entry) => found(await (entry < inReference ? reference(entry) : library(entry - inReference)), entry),
  };
}
