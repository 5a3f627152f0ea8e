/** One part of the index: its entries, numbered and packed. */
import type { Entry, Part } from "../format.ts";
import { cachedBlocks } from "./blocks.ts";
import { type Packing, pack } from "./sheets.ts";
import type { Source } from "./source.ts";

export interface BuiltPart {
  readonly part: Part;
  /** The folder in the cache that holds the entries. */
  readonly home: string;
  /** The entry number, within this part, of each source that has an id. */
  readonly numbers: ReadonlyMap<string, number>;
  readonly packing: Packing;
}

const ENTRIES_PER_BLOCK = { reference: 32, library: 2 } as const;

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
  name: keyof typeof ENTRIES_PER_BLOCK,
  sources: readonly Source[],
  cache: string,
): Promise<BuiltPart> {
  const entriesPerBlock = ENTRIES_PER_BLOCK[name];
  const packing = pack(sources);
  const numbers = new Map(packing.sources.flatMap(({ id }, number) => (id ? [[id, number] as const] : [])));
  const entries = packing.sources.map((source) => withRulings(source, numbers, packing.sources));
  const grouped = Array.from({ length: Math.ceil(entries.length / entriesPerBlock) }, (_, block) =>
    entries.slice(block * entriesPerBlock, (block + 1) * entriesPerBlock),
  );
  const { blocks, home } = await cachedBlocks(cache, name, grouped);
  const sheets = packing.sheets.map(({ content: _, ...sheet }) => sheet);
  return { part: { sheets, entriesPerBlock, entries: blocks }, home, numbers, packing };
}
