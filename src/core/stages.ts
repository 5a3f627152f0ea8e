/**
 * Actions, and the one way to try one: a state and some answers in, an ending out. A long action runs in stages, so that
 * an answer replays only the stage that asked for it.
 */

import { type Engine, type FinishedPart, Game } from "./game.ts";
import { Asked, type Question, type Reply } from "./question.ts";
import { Refusal } from "./refusal.ts";
import type { State } from "./state.ts";
import type { TraceStep } from "./trace.ts";

/**
 * Does one stage, and returns the next if there is one. A stage may be run many times, so whatever the later stages need
 * to know is in the state or in values that never change.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: most actions have one stage, and return nothing.
export type Action = (game: Game) => Action | undefined | void;

/** The beginning of a stage. */
export interface Checkpoint {
  readonly state: State;
  readonly action: Action;
  /** How many answers the earlier stages used, and how much they counted against the engine's limits. */
  readonly answered: number;
  readonly spent: Game["spent"];
  /** What earlier attempts at this stage have finished. */
  readonly finished?: readonly FinishedPart[];
}

export interface Attempt {
  /** With a question, as far as the action got. After a refusal, as it was before. */
  readonly state: State;
  readonly trace: readonly TraceStep[];
  readonly question?: Question;
  /** With a question: the stage that asked it, and how many steps of the trace that stage has made. */
  readonly stage?: { readonly from: Checkpoint; readonly steps: number };
  readonly refusal?: Refusal;
  readonly forced?: Game["forced"];
}

export function beginning(state: State, action: Action): Checkpoint {
  return { state, action, answered: 0, spent: { events: 0, depth: 0, resolutions: 0 } };
}

/** `replies` are all of the action's answers so far, those of earlier stages included. */
export function attemptFrom(engine: Engine, start: Checkpoint, replies: readonly Reply[]): Attempt {
  const trace: TraceStep[] = [];
  const game = new Game(start.state, engine, replies, trace);
  game.answered = start.answered;
  Object.assign(game.spent, start.spent);
  game.parts = { finished: [...(start.finished ?? [])], passed: 0 };
  let [from, earlierSteps] = [start, 0];
  try {
    for (let action = start.action(game); action; action = action(game)) {
      from = { state: game.state, action, answered: game.answered, spent: { ...game.spent } };
      earlierSteps = trace.length;
      game.parts = { finished: [], passed: 0 };
    }
    return { state: game.state, trace, forced: game.forced };
  } catch (stop) {
    if (stop instanceof Refusal) return { state: start.state, trace: [], refusal: stop };
    if (!(stop instanceof Asked)) throw stop;
    const stage = { from: { ...from, finished: game.parts.finished }, steps: trace.length - earlierSteps };
    return { state: game.state, trace, forced: game.forced, question: stop.question, stage };
  }
}

/** Runs every stage, in a game that has its own way of answering. */
export function runToEnd(game: Game, action: Action): void {
  let next = action(game);
  while (next) next = next(game);
}
