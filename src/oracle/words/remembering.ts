/** Keeps the results for texts that recur from card to card. */

import { perEditionWords } from "../../cards/index.ts";

const MAX_KEPT = 20_000;

export function remembering<T>(work: (text: string) => T): (text: string) => T {
  const results = perEditionWords(() => new Map<string, T>());
  return (text) => {
    const kept = results();
    const known = kept.get(text);
    if (known !== undefined) return known;
    if (kept.size >= MAX_KEPT) kept.clear();
    const result = work(text);
    kept.set(text, result);
    return result;
  };
}
