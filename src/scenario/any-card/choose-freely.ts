/** Answers the questions that a script has no interest in. */

import { type Reply, repliesTo } from "../../core/question.ts";
import { LimitReached, Refusal } from "../../core/refusal.ts";
import { type Answering, fit } from "../answers.ts";
import type { Answer } from "../api.ts";
import type { Seating } from "../seating.ts";
import { PLAIN_CARDS } from "./needs.ts";

const MOST_ANSWERS = 200;

/** The replies to try, the most wanted first. After what the script prefers come the cards that were set up for it. */
function* repliesFor(job: Answering, preferred: readonly Answer[], prepared: readonly Answer[]): Generator<Reply> {
  const { shape, options, min, max, topic } = job.question;
  const open = options.flatMap(({ barred }, index) => (barred ? [] : index));
  const naming = (answers: readonly Answer[]): number[] =>
    answers.flatMap((one) => open.filter((index) => options[index] && fit(job, options[index], one) > 0));
  const [liked, spare] = [naming(preferred), naming(prepared)];
  const ranked = [...new Set([...liked, ...spare, ...naming([false]), ...open])];
  const wanted = Math.max(min, topic === "target" ? Math.min(1, spare.length) : 0, new Set(liked).size);
  if (shape === "one") yield* ranked.map((index) => [index]);
  if (shape === "order") yield ranked;
  if (shape === "many") yield ranked.slice(0, Math.min(max, wanted));
  if (shape === "number")
    yield* preferred.flatMap((one) => (typeof one === "number" && min <= one && one <= max ? [[one]] : []));
  if (shape !== "name") yield* repliesTo(job.question).replies;
  else {
    const names = [...preferred.filter((one) => typeof one === "string"), ...options.map(({ label }) => label)];
    for (const name of [...names, ...PLAIN_CARDS]) if (job.namedCards.isKnown(name)) yield job.namedCards.named(name);
  }
}

function answerOne({ session, handles, namedCards, prepared }: Seating, preferred: readonly Answer[]): void {
  const { pending, view } = session;
  if (!pending) return;
  const { question } = pending;
  let first: Refusal | undefined;
  for (const reply of repliesFor({ question, view, handles, namedCards }, preferred, prepared)) {
    try {
      session.answer(pending, reply);
      return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      first ??= error;
    }
  }
  throw first ?? new Refusal(`No answer will do for: ${question.prompt}`, question.rule);
}

export function chooseFreely(seating: Seating, preferred: readonly Answer[]): void {
  for (let count = 0; seating.session.pending; count += 1) {
    if (count === MOST_ANSWERS) throw new LimitReached(`The game has asked ${MOST_ANSWERS} questions in a row.`);
    answerOne(seating, preferred);
  }
}
