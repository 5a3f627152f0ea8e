/** Writes one part of the index into the cache, unless the same content is there already. */
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import project from "../../../package.json" with { type: "json" };
import { type Entry, entriesFile, FORMAT, listFile, type Part, shardFile, sizeOf, type WordList } from "../format.ts";
import { nameTable } from "./name-table.ts";
import { type PagefindOutput, runPagefind } from "./run-pagefind.ts";
import { type Listing, pack } from "./sheets.ts";
import type { Source } from "./source.ts";

export interface BuiltPart {
  readonly part: Part;
  /** The folder in the cache that holds `part.folder`. */
  readonly home: string;
  /** The entry number, within this part, of each source that has an id. */
  readonly numbers: ReadonlyMap<string, number>;
  /** Where the frequent words occur, in this part and any before it. */
  readonly lists: ReadonlyMap<string, WordList>;
}

const SETTINGS = {
  reference: { language: "qaa", runtime: false, entriesPerFile: 16 },
  library: { language: "qab", runtime: true, entriesPerFile: 1 },
} as const;

/** A term that occurs this often takes noticeable bytes and time to fetch. */
const COMMON = 9000;
const KEPT_IN_CACHE = 6;
const OUTPUT = "pagefind.json";

function prune(cache: string, name: string): void {
  const used = (home: string): number => statSync(home, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const homes = readdirSync(cache)
    .filter((folder) => folder.startsWith(`${name}-`))
    .map((folder) => join(cache, folder))
    .sort((a, b) => used(b) - used(a));
  for (const home of homes.slice(KEPT_IN_CACHE)) rmSync(home, { recursive: true, force: true });
}

/** Fills a draft and then renames it, so that an interrupted or simultaneous build never leaves half a folder. */
async function fillOnce(home: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(home)) return utimesSync(home, new Date(), new Date());
  mkdirSync(dirname(home), { recursive: true });
  const draft = mkdtempSync(`${home}-draft-`);
  try {
    await fill(draft);
    renameSync(draft, home);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(home)) throw error;
  }
}

/** Compressed here, as Pagefind's files are, because a plain file server won't do it. */
function writeCompressed(file: string, json: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, gzipSync(json));
}

/** Goes on with the lists of an earlier part, whose entries come first. */
function continued(earlier: BuiltPart, lists: ReadonlyMap<string, WordList>): Map<string, WordList> {
  const size = sizeOf(earlier.part);
  return new Map(
    [...earlier.lists].map(([word, before]): [string, WordList] => {
      const list = { ...before };
      for (const [form, [first = 0, ...rest]] of Object.entries(lists.get(word) ?? {})) {
        const last = before[form]?.reduce((sum, step, at) => (at % 2 === 0 ? sum + step : sum), 0) ?? 0;
        list[form] = (before[form] ?? []).concat(size + first - last, rest);
      }
      return [word, list];
    }),
  );
}

/** The part that follows an `earlier` one lists the same words, and holds the lists of both. */
export async function buildPart(
  name: keyof typeof SETTINGS,
  sources: readonly Source[],
  cache: string,
  listing: Listing,
  earlier?: BuiltPart,
): Promise<BuiltPart> {
  const { entriesPerFile, ...options } = SETTINGS[name];
  const packing = pack(sources, listing);
  const numbers = new Map(packing.sources.flatMap(({ id }, number) => (id ? [[id, number] as const] : [])));
  const entries = packing.sources.map(({ entry, rulings }): Entry => {
    return rulings?.length ? { ...entry, rulings: rulings.flatMap((id) => numbers.get(id) ?? []) } : entry;
  });
  const entryFiles = Array.from({ length: Math.ceil(entries.length / entriesPerFile) }, (_, file) =>
    JSON.stringify(entries.slice(file * entriesPerFile, (file + 1) * entriesPerFile)),
  );
  const table = nameTable(sources, packing);
  const shardFiles = table.map((shard) => JSON.stringify(shard));
  const lists = earlier ? continued(earlier, packing.lists) : packing.lists;
  const listFiles = earlier ? [...lists.values()].map((list) => JSON.stringify(list)) : [];

  const hash = createHash("sha256").update(`${FORMAT} ${project.dependencies.pagefind}`);
  for (const text of [...packing.sheets.map((sheet) => sheet.content), ...entryFiles, ...shardFiles]) hash.update(text);
  for (const text of listFiles) hash.update(text);
  const folder = `${name}-${hash.digest("hex").slice(0, 12)}`;
  const home = join(cache, folder);
  await fillOnce(home, async (draft) => {
    const output = await runPagefind(packing.sheets, join(draft, folder), options);
    writeFileSync(join(draft, OUTPUT), JSON.stringify(output));
    for (const [file, json] of entryFiles.entries()) writeCompressed(join(draft, entriesFile(folder, file)), json);
    for (const [shard, json] of shardFiles.entries()) writeCompressed(join(draft, shardFile(folder, shard)), json);
    for (const [list, json] of listFiles.entries()) writeCompressed(join(draft, listFile(folder, list)), json);
  });
  prune(cache, name);

  const { ids, startup }: PagefindOutput = JSON.parse(readFileSync(join(home, OUTPUT), "utf8"));
  const sheets = packing.sheets.map(({ content: _, ...sheet }, number) => ({ id: ids[number] ?? "", ...sheet }));
  const common = Object.fromEntries([...packing.counts].filter(([, count]) => count >= COMMON));
  return { part: { folder, startup, sheets, entriesPerFile, shards: table.length, common }, home, numbers, lists };
}
