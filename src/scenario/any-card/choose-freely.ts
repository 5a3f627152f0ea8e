/** Answers the questions that a script has no interest in. */

import { type Question, type Reply, repliesTo } from "../../core/question.ts";
import { LimitReached, Refusal } from "../../core/refusal.ts";
import { type Answering, fit } from "../answers.ts";
import type { Answer } from "../api.ts";
import type { Seating } from "../seating.ts";
import { PLAIN_CARDS } from "./needs.ts";

const MOST_ANSWERS = 200;

/** The replies to try, the most wanted first. `liked` are the options that a script prefers, and `spare` those set up for it. */
function repliesFor(question: Question, liked: readonly number[], spare: readonly number[]): readonly Reply[] {
  const { shape, options, min, max } = question;
  const open = options.flatMap(({ barred }, index) => (barred ? [] : index));
  const declining = open.filter((index) => options[index]?.value === false);
  const ranked = [...new Set([...liked, ...spare, ...declining, ...open])];
  if (shape === "one") return ranked.map((index) => [index]);
  if (shape === "order") return [ranked];
  const wanted = Math.max(min, question.topic === "target" ? Math.min(1, spare.length) : 0, new Set(liked).size);
  return [...(shape === "many" ? [ranked.slice(0, Math.min(max, wanted))] : []), ...repliesTo(question).replies];
}

function answer(seating: Seating, preferred: readonly Answer[]): void {
  const { session, handles, shelf, prepared } = seating;
  const { pending, view } = session;
  if (!pending) return;
  const job: Answering = { question: pending.question, view, handles, shelf };
  const named = (answers: readonly Answer[]): number[] =>
    answers.flatMap((one) =>
      job.question.options.flatMap((option, index) => (!option.barred && fit(job, option, one) > 0 ? index : [])),
    );
  let first: Refusal | undefined;
  const { shape, options, min, max } = job.question;
  const names = [...preferred.filter((one) => typeof one === "string"), ...options.map(({ label }) => label)];
  const numbers = preferred.filter((one) => typeof one === "number").filter((one) => min <= one && one <= max);
  const replies =
    shape === "name"
      ? [...names, ...PLAIN_CARDS].map((name) => shelf.named(name))
      : [
          ...(shape === "number" ? numbers.map((one) => [one]) : []),
          ...repliesFor(job.question, named(preferred), named(prepared)),
        ];
  for (const reply of replies) {
    try {
      session.answer(pending, reply);
      return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      first ??= error;
    }
  }
  throw first ?? new Refusal(`No answer will do for: ${pending.question.prompt}`, pending.question.rule);
}

export function chooseFreely(seating: Seating, preferred: readonly Answer[]): void {
  for (let count = 0; seating.session.pending; count += 1) {
    if (count === MOST_ANSWERS) throw new LimitReached(`The game has asked ${MOST_ANSWERS} questions in a row.`);
    answer(seating, preferred);
  }
}
