/** Numbers for words, so that matching compares integers and each token keeps its own index of phrases. */

import { perEditionWords } from "../../cards/index.ts";
import type { Token } from "../words/tokens.ts";

export interface Entry {
  readonly token: Token;
  readonly number: number;
  /** For each choice in the grammar, the set of its alternatives that can start here. 0 until that is worked out. */
  candidates: Int32Array;
}

/** A word that no pattern has. */
const UNKNOWN = -1;
const MAX_ENTRIES = 8000;
const NO_CANDIDATES = new Int32Array(0);

const numbers = new Map<string, number>();
const knownEntries = perEditionWords(() => new Map<string, Entry>());

/** Gives a word of a pattern its number. */
export function enrol(word: string): number {
  if (!numbers.has(word)) {
    numbers.set(word, numbers.size);
    knownEntries().clear();
  }
  return numbers.get(word) as number;
}

export function wordCount(): number {
  return numbers.size;
}

function numberOf({ word }: Token): number {
  return numbers.get(word) ?? UNKNOWN;
}

export function entriesOf(tokens: readonly Token[]): Entry[] {
  const entries = knownEntries();
  return tokens.map((token) => entryOf(token, entries));
}

export function entryOf(token: Token, entries = knownEntries()): Entry {
  const key = token.word[0] === "~" ? token.word : token.raw;
  let entry = entries.get(key);
  if (!entry) {
    if (entries.size >= MAX_ENTRIES) entries.clear();
    entry = { token, number: numberOf(token), candidates: NO_CANDIDATES };
    entries.set(key, entry);
  }
  return entry;
}
