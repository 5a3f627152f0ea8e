/** Which question comes next, and when a missed one comes back. */
import type { Progress } from "./progress.ts";
import { gameOf, LEVELS, type Pile } from "./question.ts";

/** How many other answers come between a miss and its return, and between getting it right and a last check. */
const AFTER_A_MISS = 4;
const AFTER_RECALLING = 20;

export function withAnswer(progress: Progress, id: string, isRight: boolean): Progress {
  const answered = progress.answered + 1;
  const { right = 0, wrong = 0, due, recalled } = progress.questions[id] ?? {};
  const again = due !== undefined && !recalled && { due: answered + AFTER_RECALLING, recalled: true };
  const record = isRight
    ? { right: right + 1, wrong, ...again }
    : { right, wrong: wrong + 1, due: answered + AFTER_A_MISS };
  return { ...progress, answered, questions: { ...progress.questions, [id]: record } };
}

/** The ids in the reader's topics and level. A topic that the site no longer has is ignored. */
export function chosenIds(deck: readonly Pile[], { topics, level }: Pick<Progress, "topics" | "level">): string[] {
  const chosen = deck.filter(({ slug }) => topics.includes(slug));
  return (chosen.length > 0 ? chosen : deck).flatMap(({ ids }) =>
    (level ? [level] : LEVELS).flatMap((one) => ids[one]),
  );
}

/**
 * A missed question that is due, or else a new one, or else a missed one early. Undefined when none is left.
 * Seeing a game played out gives away its other questions, so those come after the rest. `random` is in [0, 1).
 */
export function nextId(ids: readonly string[], { questions, answered }: Progress, random: number): string | undefined {
  const dueOf = (id: string): number => questions[id]?.due ?? Number.POSITIVE_INFINITY;
  const [missed] = ids.filter((id) => questions[id]?.due !== undefined).sort((a, b) => dueOf(a) - dueOf(b));
  if (missed !== undefined && dueOf(missed) <= answered) return missed;
  const seenGames = new Set(Object.keys(questions).map(gameOf));
  const unasked = ids.filter((id) => !questions[id]);
  const unseen = unasked.filter((id) => !seenGames.has(gameOf(id)));
  const from = unseen.length > 0 ? unseen : unasked;
  return from[Math.floor(random * from.length)] ?? missed;
}

/** Forgets these questions, so that they are dealt again. */
export function withoutAnswers(progress: Progress, ids: readonly string[]): Progress {
  const forgotten = new Set(ids);
  return {
    ...progress,
    questions: Object.fromEntries(Object.entries(progress.questions).filter(([id]) => !forgotten.has(id))),
  };
}
