/** The words that each edition of the rules lists, and that new sets add to without changing how the game works. */

import type { SubtypeFamily } from "./subtypes.ts";

/** Plain data, so that it can be sent to another thread or to the browser. */
export interface EditionWords {
  /** The edition's subtypes that the built-in lists lack. */
  readonly subtypes: Readonly<Record<string, SubtypeFamily>>;
  /** Those of them that come with rules of their own, which the engine can't know. */
  readonly subtypesWithRules: readonly string[];
  /** In lower case. They have no rules meaning (207.2c). */
  readonly abilityWords: readonly string[];
  /** In lower case. Keywords such as boast, which stand before a dash as an ability word does, but mean something. */
  readonly keywordLabels: readonly string[];
}

/** What holds when no rules are synced. */
export const NO_EDITION_WORDS: EditionWords = {
  subtypes: {},
  subtypesWithRules: [],
  abilityWords: [],
  keywordLabels: [],
};

let inForce = NO_EDITION_WORDS;

export function editionWords(): EditionWords {
  return inForce;
}

/** Puts an edition's words in force while `work` runs, and no longer. The work must be synchronous. */
export function withEditionWords<Result>(words: EditionWords | undefined, work: () => Result): Result {
  const outer = inForce;
  inForce = words ?? outer;
  try {
    return work();
  } finally {
    inForce = outer;
  }
}

/** Keeps a value that depends on the words in force, such as a cache, and makes it afresh when they change. */
export function perEditionWords<Value>(make: () => Value): () => Value {
  let kept: { readonly words: EditionWords; readonly value: Value } | undefined;
  return (): Value => {
    if (kept?.words !== inForce) kept = { words: inForce, value: make() };
    return kept.value;
  };
}
