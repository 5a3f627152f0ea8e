/** The look-up table beside Pagefind: exact names, and the spellings that typos are corrected to. */
import type { Name, Shard } from "../format.ts";
import { keyOf, maybeMistyped, shardsHolding, startShard } from "../name-keys.ts";
import { usesBy } from "./lexicon.ts";
import type { Packing } from "./sheets.ts";
import type { Source } from "./source.ts";

const NAMES_PER_SHARD = 72;

/** Commonest first. A word used once is as likely a typo as its correction. */
function vocabulary(spellings: ReadonlyMap<string, number>): string[] {
  return [...spellings]
    .filter(([word, count]) => count > 1 && /^[a-z]{4,}$/.test(word))
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word);
}

/** `sources` come likeliest first, and the shards keep that order. */
export function nameTable(sources: readonly Source[], packing: Packing): Shard[] {
  const numbers = new Map(packing.sources.map((source, number) => [source, number]));
  const names = sources.flatMap((source) =>
    (source.names ?? []).map(([name, ...rest]): Name => [name, numbers.get(source) ?? 0, ...rest]),
  );
  const count = Math.max(1, Math.ceil(names.length / NAMES_PER_SHARD));
  const shards = Array.from({ length: count }, () => ({ names: [] as Name[], words: [] as string[] }));
  for (const name of names) {
    const key = keyOf(name[0]);
    const homes = maybeMistyped(name[2]) ? shardsHolding(key, count) : [startShard(key, count)];
    for (const home of homes) shards[home]?.names.push(name);
  }
  for (const word of vocabulary(usesBy("plain", packing.lexemes))) {
    for (const home of shardsHolding(word, count)) shards[home]?.words.push(word);
  }
  return shards;
}
