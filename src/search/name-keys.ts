/** How names are compared, and which slice of the look-up table holds each. */
import type { Name } from "./format.ts";
import { fold } from "./words.ts";

/** One typo leaves the first or the last three letters of a longer name alone. Shorter names are filed by length. */
const EDGE = 3;
const SHORT = 2 * EDGE;

/** Letters and digits only, so that case, accents, spaces and punctuation don't matter. */
export function keyOf(name: string): string {
  const folded = fold(name);
  return folded.replace(/^[ -~]*$/.test(folded) ? /[^a-z\d]/g : /[^\p{L}\p{N}]/gu, "") || folded.replace(/\s/g, "");
}

/** What the rules on how two keywords combine are filed under, whichever is named first. */
export function pairName(first: string, second: string): string {
  return [keyOf(first), keyOf(second)].sort().join(" ");
}

/** Whether names of this kind are guessed at from a typo or a beginning. The others are only looked up exactly. */
export function maybeMistyped(kind: Name[2]): boolean {
  return kind === "card" || kind === "face" || kind === "term";
}

function shardOf(label: string, shards: number): number {
  let hash = 0;
  for (let index = 0; index < label.length; index++) hash = (Math.imul(hash, 131) + label.charCodeAt(index)) >>> 0;
  return hash % shards;
}

/** Holds every key that starts as this one does. */
export function startShard(key: string, shards: number): number {
  return shardOf(`^${key.slice(0, EDGE)}`, shards);
}

function endShard(key: string, shards: number): number {
  return shardOf(`${key.slice(-EDGE)}$`, shards);
}

/** Where a key is filed. */
export function shardsHolding(key: string, shards: number): Set<number> {
  const second = key.length > SHORT ? endShard(key, shards) : shardOf(`#${key.length}`, shards);
  return new Set([startShard(key, shards), second]);
}

/** Between them these hold every key within one typo of this one. */
export function shardsNear(key: string, shards: number): Set<number> {
  const lengths = [key.length - 1, key.length, key.length + 1].filter((length) => length <= SHORT);
  const byLength = lengths.map((length) => shardOf(`#${length}`, shards));
  return new Set([startShard(key, shards), endShard(key, shards), ...byLength]);
}

/** Whether at most `typos` letters were added, dropped, changed or swapped with a neighbour. */
export function isWithin(typos: number, typed: string, meant: string): boolean {
  if (typed === meant) return true;
  if (typos === 0 || Math.abs(typed.length - meant.length) > typos) return false;
  let same = 0;
  while (typed[same] === meant[same]) same++;
  const rest = (fromTyped: number, fromMeant: number): boolean =>
    isWithin(typos - 1, typed.slice(same + fromTyped), meant.slice(same + fromMeant));
  const swapped = typed[same] === meant[same + 1] && typed[same + 1] === meant[same];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}
