/** Keeps an outdated ruling below what corrects it. */
import type { Entries } from "./entries.ts";

/** What is left of an outdated ruling's score. */
const OUTDATED = 0.6;

/**
 * A reader who matches an outdated ruling's words wants its correction, which may share none of them. So the correction
 * and its proofs score at least what the ruling did, and the ruling is marked down. Gives the entries that now have a
 * score and had none.
 */
export function favourCorrections(scores: Float64Array, entries: Entries): number[] {
  const added: number[] = [];
  for (const { ruling, correction, proofs } of entries.outdated.values()) {
    const score = scores[ruling] ?? 0;
    if (score === 0) continue;
    scores[ruling] = score * OUTDATED;
    for (const entry of [...proofs, correction]) {
      if (scores[entry] === 0) added.push(entry);
      scores[entry] = Math.max(scores[entry] ?? 0, score);
    }
  }
  return added;
}

/** Puts before each outdated ruling its proofs, its correction and, if it matches the query, the rule. Some come twice. */
export function* correctionsFirst(order: Iterable<number>, scores: Float64Array, entries: Entries): Generator<number> {
  for (const entry of order) {
    const outdated = entries.outdated.get(entry);
    if (outdated) {
      yield* outdated.proofs;
      yield outdated.correction;
      if (outdated.rule !== undefined && (scores[outdated.rule] ?? 0) > 0) yield outdated.rule;
    }
    yield entry;
  }
}
