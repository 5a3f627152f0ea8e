/** One part of the index: its entries, and the names that lead to them. */
import { join } from "node:path";
import { type Entry, entriesFile, type Part, shardFile } from "../format.ts";
import { cachedFolder, writeCompressed } from "./cached-folder.ts";
import { nameTable } from "./name-table.ts";
import { type Listing, type Packing, pack } from "./sheets.ts";
import type { Source } from "./source.ts";

export interface BuiltPart {
  readonly part: Part;
  /** The folder in the cache that holds `part.folder`. */
  readonly home: string;
  /** The entry number, within this part, of each source that has an id. */
  readonly numbers: ReadonlyMap<string, number>;
  readonly packing: Packing;
}

const ENTRIES_PER_FILE = { reference: 16, library: 1 } as const;

/** A card's entry leads to those of its rulings. */
function withRulings({ entry, rulings }: Source, numbers: BuiltPart["numbers"], sources: readonly Source[]): Entry {
  if (!rulings?.length) return entry;
  const own = rulings.flatMap(({ id, dates }) => {
    const number = numbers.get(id);
    return number === undefined ? [] : [[number, dates.at(-1) ?? ""] as const];
  });
  const redated = own.filter(([number, date]) => date !== (sources[number]?.entry.date ?? ""));
  return {
    ...entry,
    rulings: own.map(([number]) => number),
    ...(redated.length > 0 && { dates: Object.fromEntries(redated) }),
  };
}

export async function buildPart(
  name: keyof typeof ENTRIES_PER_FILE,
  sources: readonly Source[],
  cache: string,
  listing: Listing,
): Promise<BuiltPart> {
  const entriesPerFile = ENTRIES_PER_FILE[name];
  const packing = pack(sources, listing);
  const numbers = new Map(packing.sources.flatMap(({ id }, number) => (id ? [[id, number] as const] : [])));
  const entries = packing.sources.map((source) => withRulings(source, numbers, packing.sources));
  const entryFiles = Array.from({ length: Math.ceil(entries.length / entriesPerFile) }, (_, file) =>
    JSON.stringify(entries.slice(file * entriesPerFile, (file + 1) * entriesPerFile)),
  );
  const shardFiles = nameTable(sources, packing).map((shard) => JSON.stringify(shard));
  const { folder, home } = await cachedFolder(cache, name, [...entryFiles, ...shardFiles], (draft) => {
    const place = join(draft.home, draft.folder);
    for (const [file, json] of entryFiles.entries()) writeCompressed(entriesFile(place, file), json);
    for (const [shard, json] of shardFiles.entries()) writeCompressed(shardFile(place, shard), json);
  });
  const sheets = packing.sheets.map(({ content: _, ...sheet }) => sheet);
  return { part: { folder, sheets, entriesPerFile, shards: shardFiles.length }, home, numbers, packing };
}
