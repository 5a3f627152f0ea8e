/** Puts the page that asks the reader's question, and the rule that decides it, above what merely has its words. */
import type { Resemblance } from "./resemblance.ts";

/**
 * A page keeps a share of the score for its `own` words. For its `likeness`, it gains up to this many times the best
 * score of any entry.
 */
const FOR_A_QUESTION = { own: 0.5, likeness: 2 } as const;
const FOR_WORDS = { own: 0.7, likeness: 1.3 } as const;
const LIKENESS_MATTERS = 1.35;
/** What a page's chief rule gains in the same way. Each later rule gains less. */
const DECIDING = 0.6;
/** An entry with at least this likeness is listed even if it has too few of the query's words. */
const ENOUGH = 0.25;

/** `best` is the highest score so far. Gives the entries that now have a score and had none. */
export function favourAnswers(
  scores: Float64Array,
  best: number,
  pages: readonly Resemblance[],
  question: boolean,
): number[] {
  const weights = question ? FOR_A_QUESTION : FOR_WORDS;
  const added: number[] = [];
  const rescore = (entry: number, kept: number, likeness: number, gain: number): void => {
    const own = scores[entry] ?? 0;
    if (own === 0 && likeness < ENOUGH) return;
    if (own === 0) added.push(entry);
    scores[entry] = kept * own + gain * best;
  };
  const support = new Map<number, number>();
  for (const { entry, likeness, rules } of pages) {
    rescore(entry, weights.own, likeness, weights.likeness * likeness ** LIKENESS_MATTERS);
    for (const [place, rule] of rules.entries())
      support.set(rule, Math.max(support.get(rule) ?? 0, likeness ** 2 / (1 + place / 2)));
  }
  for (const [rule, share] of support) rescore(rule, 1, share, DECIDING * share);
  return added;
}
