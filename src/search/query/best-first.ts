/** A reader sees ten of perhaps 30,000 matches, so they are put in order only as far as they are read. */

/** The first pass picks this many, and each later one four times as many as the one before. */
const FIRST_BATCH = 16;

/** By falling score, and by rising entry number where scores are equal. */
export function* bestFirst(entries: readonly number[], scores: Float64Array): Generator<number, undefined> {
  const scoreOf = (entry: number): number => scores[entry] ?? 0;
  const order = (a: number, b: number): number => scoreOf(b) - scoreOf(a) || a - b;
  let last: number | undefined;
  for (let size = FIRST_BATCH, left = entries.length; left > 0; left -= size, size *= 4) {
    let best: number[] = [];
    let worst: number | undefined;
    for (const entry of entries) {
      if ((worst !== undefined && order(entry, worst) > 0) || (last !== undefined && order(entry, last) <= 0)) continue;
      if (best.push(entry) < 2 * size) continue;
      best = best.sort(order).slice(0, size);
      worst = best.at(-1);
    }
    best = best.sort(order).slice(0, size);
    last = best.at(-1);
    yield* best;
  }
}
