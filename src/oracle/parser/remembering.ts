/** Keeps the results for texts that recur from card to card. */

const MAX_KEPT = 20_000;

export function remembering<T>(work: (text: string) => T): (text: string) => T {
  const kept = new Map<string, T>();
  return (text) => {
    const known = kept.get(text);
    if (known !== undefined) return known;
    if (kept.size >= MAX_KEPT) kept.clear();
    const result = work(text);
    kept.set(text, result);
    return result;
  };
}
