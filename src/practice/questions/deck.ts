/** Chooses which questions are dealt, so that no answer is the usual one, and gives each a level. */
import type { Level, Question } from "../question.ts";
import type { Candidate } from "./from-proof.ts";

/** Among alike questions with a number for an answer, at most one in this many has any one number, or any one change. */
const NUMBERS_TO_GUESS_FROM = 4;

/** Layers, copies, replacement effects that meet, last known information, several faces, stickers and players leaving. */
const ADVANCED = /^(106\.7|123|603\.10|607|608\.2h|61[236]|614\.1[2-7]|707|70[89]|71[02]|800\.4|810)(?!\d)/;
/** Winning, life, damage, card types, the stack, the turn, casting, state-based actions, and the evergreen keywords. */
const BASIC = /^(10[46]|11[0579]|12[01]|30\d|40[0-5]|5\d\d|60[1258]|704\.5|701\.([1-9]|21)|702\.([2-9]|1\d|20))(?!\d)/;
const MOST_BASIC_PLAYS = 4;

/** `rules` are those that the proof's page says decide it, the chief ones first. */
export function levelOf({ plays }: Question, rules: readonly string[]): Level {
  if (rules.slice(0, 2).some((rule) => ADVANCED.test(rule))) return "Advanced";
  const isBasic = rules.length > 0 && rules.every((rule) => BASIC.test(rule)) && plays.length <= MOST_BASIC_PLAYS;
  return isBasic ? "Basic" : "Intermediate";
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...Map.groupBy(items, keyOf).values()];
}

/**
 * Keeps about the same number of questions for each answer. An answer that is seldom right doesn't limit the others.
 */
function evenlyChosen<Item extends Candidate>(alike: readonly Item[]): Item[] {
  const byAnswer = grouped(alike, ({ question }) => question.answer).toSorted((a, b) => b.length - a.length);
  const options = alike[0]?.question.options?.length ?? 2;
  const most = byAnswer[Math.min(options, 3) - 1]?.length ?? 0;
  return byAnswer.flatMap((same) => same.slice(0, most));
}

function evenlyCounted<Item extends Candidate>(alike: readonly Item[]): Item[] {
  const most = Math.floor(alike.length / NUMBERS_TO_GUESS_FROM);
  const capped = (items: readonly Item[], keyOf: (question: Question) => string): Item[] =>
    grouped(items, ({ question }) => keyOf(question)).flatMap((same) => same.slice(0, most));
  const kept = capped(
    capped(alike, ({ answer }) => answer),
    ({ answer, from = 0 }) => String(Number(answer) - from),
  );
  return kept.length === alike.length ? kept : evenlyCounted(kept);
}

/**
 * Keeps one question for each claim, and then drops questions until no answer is a good guess. The same proofs always
 * give the same deck.
 */
export function balanced<Item extends Candidate>(candidates: readonly Item[]): Item[] {
  // Ids are hashes, so their order favors no topic.
  const sorted = candidates.toSorted((first, second) => (first.question.id < second.question.id ? -1 : 1));
  const distinct = grouped(sorted, ({ origin }) => origin).flatMap(
    (same) =>
      same.find(({ question }) => question.options === undefined && Number(question.answer) !== question.from) ??
      same.slice(0, 1),
  );
  return grouped(distinct, ({ look }) => look).flatMap((alike) =>
    alike[0]?.question.options ? evenlyChosen(alike) : evenlyCounted(alike),
  );
}
