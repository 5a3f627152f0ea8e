/** The full-text index of both parts, which is Pagefind's, and the tallies that its answers are checked against. */
import { join } from "node:path";
import type { Tally, Text } from "../format.ts";
import { startShard } from "../name-keys.ts";
import { cachedBlocks } from "./blocks.ts";
import { cachedFolder } from "./cached-folder.ts";
import { type Lexeme, usesBy } from "./lexicon.ts";
import { runPagefind } from "./run-pagefind.ts";
import type { Packing } from "./sheets.ts";

export interface BuiltText {
  readonly text: Text;
  /** For each of its folders, the folder in the cache that holds it. */
  readonly homes: readonly (readonly [folder: string, home: string])[];
}

/** A term that occurs this often takes noticeable bytes and time to fetch. */
const COMMON = 9000;
const TERMS_PER_TALLY = 200;

function talliesOf(lexemes: readonly Lexeme[]): Tally[] {
  const terms = Array.from(
    Map.groupBy(lexemes, ({ term }) => term),
    ([term, forms]): Tally[number] => [term, [...usesBy("ending", forms)]],
  );
  const count = Math.max(1, Math.ceil(terms.length / TERMS_PER_TALLY));
  const shards = Map.groupBy(terms, ([term]) => startShard(term, count));
  return Array.from({ length: count }, (_, shard) => shards.get(shard) ?? []);
}

export async function buildText(reference: Packing, library: Packing, cache: string): Promise<BuiltText> {
  const sheets = [...reference.sheets, ...library.sheets].map((sheet) => sheet.content);
  const { folder, home } = await cachedFolder(cache, "text", sheets, (draft) =>
    runPagefind(sheets, join(draft.home, draft.folder)),
  );
  const tallies = await cachedBlocks(cache, "tallies", talliesOf([...reference.lexemes, ...library.lexemes]));
  const common = Object.fromEntries([...usesBy("term", reference.lexemes)].filter(([, count]) => count >= COMMON));
  return {
    text: { folder, tallies: tallies.blocks, common },
    homes: [
      [folder, home],
      [tallies.blocks.folder, tallies.home],
    ],
  };
}
