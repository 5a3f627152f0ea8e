/** Finding out whether an action is legal, without taking it. */

import { Refusal, Unsupported } from "../core/refusal.ts";
import { decisiveReplies } from "../core/what-if.ts";
import { mistake } from "./problem.ts";
import type { Session } from "./session.ts";

const MAX_ANSWERS_TRIED = 400;

/** Why the action is illegal however its questions are answered. Undefined if there is a way to finish it. */
export function refusalOf(session: Session, action: () => void): Refusal | undefined {
  if (typeof action !== "function") throw mistake("Give the action as a function, such as () => alice.cast(card).");
  let tried = 0;
  let complete = true;
  const afterAnyAnswer = (): Refusal | undefined => {
    const { pending } = session;
    if (!pending) return undefined;
    const { replies, all } = decisiveReplies(session.view, pending.question);
    complete &&= all;
    let first: Refusal | undefined;
    for (const reply of replies) {
      tried += 1;
      if (tried > MAX_ANSWERS_TRIED) giveUp();
      const refusal = attempt(() => session.answer(pending, reply));
      if (!refusal) return undefined;
      first ??= refusal;
    }
    return first;
  };
  const attempt = (step: () => void): Refusal | undefined => {
    try {
      session.rehearse(() => {
        step();
        const later = afterAnyAnswer();
        if (later) throw later;
      });
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  };
  const refusal = attempt(action);
  return refusal && !complete ? giveUp() : refusal;
}

function giveUp(): never {
  throw new Unsupported(
    "This action leaves too many choices open to say whether it is legal. Make more of them in it.",
  );
}
