/** Trying an action on a snapshot. A what-if never asks, logs or changes the real game. */

import { ZONES } from "../cards/index.ts";
import { Game } from "./game.ts";
import { type GameView, objectsIn } from "./information.ts";
import { sum } from "./query/amounts.ts";
import { Asked, type Question, type Replies, type Reply, repliesTo } from "./question.ts";
import { NotEnoughMana, Refusal } from "./refusal.ts";
import type { State } from "./state.ts";
import { View } from "./view.ts";

export interface Ending<Result> {
  readonly state: State;
  readonly replies: readonly Reply[];
  readonly result: Result;
}

export interface Exploration<Result> {
  readonly endings: readonly Ending<Result>[];
  /** The first refusal met. */
  readonly refusal: Refusal | undefined;
  /** Every way to answer was tried. */
  readonly complete: boolean;
}

interface Bounds {
  readonly state?: State;
  /** Answers already given. */
  readonly replies?: readonly Reply[];
  /** Gives the answers to try, in place of the usual sample. */
  readonly repliesTo?: (question: Question) => Replies;
  /** Stop at the first ending. */
  readonly first?: boolean;
  /** Tries shared with other explorations. */
  readonly budget?: { tries: number };
}

const MAX_TRIES = 400;

/** Runs the action for each way of answering its questions. */
export function explore<Result>(game: Game, action: (game: Game) => Result, bounds: Bounds = {}): Exploration<Result> {
  const endings: Ending<Result>[] = [];
  const open: (readonly Reply[])[] = [bounds.replies ?? []];
  let refusal: Refusal | undefined;
  let complete = true;
  const budget = bounds.budget ?? { tries: MAX_TRIES };
  for (let replies = open.pop(); replies; replies = open.pop()) {
    if (budget.tries === 0) return { endings, refusal, complete: false };
    budget.tries -= 1;
    const trial = new Game(bounds.state ?? game.state, game.engine, replies);
    trial.circumstances = game.circumstances;
    trial.spent.depth = game.spent.depth;
    try {
      const result = action(trial);
      endings.push({ state: trial.state, replies, result });
      if (bounds.first) break;
    } catch (stop) {
      if (stop instanceof Refusal) refusal ??= stop;
      else if (stop instanceof Asked) {
        const next = (bounds.repliesTo ?? repliesTo)(stop.question);
        const given = replies;
        complete &&= next.all;
        open.push(...next.replies.map((reply) => [...given, reply]).reverse());
      } else throw stop;
    }
  }
  return { endings, refusal, complete };
}

/**
 * The largest X worth trying: one more than the greatest mana value, power, toughness or count of counters in the game.
 * A larger X would compare with every object in the same way, and only cost more.
 */
function horizonOf(view: GameView): number {
  const numbers = ZONES.flatMap((zone) => objectsIn(view, zone)).map(({ object, characteristics }) => {
    const { manaValue, power = 0, toughness = 0 } = characteristics;
    return Math.max(manaValue, power, toughness, sum(Object.values(object.counters)));
  });
  return Math.max(0, ...numbers) + 1;
}

/** The answers that settle whether an action can be finished. Here `all` means that no other answer could do better. */
export function decisiveReplies(view: GameView, question: Question): Replies {
  if (question.shape === "number") return { replies: repliesTo(question, horizonOf(view)).replies, all: true };
  const { replies, all } = repliesTo(question);
  const isImmaterial = question.shape === "order" || question.topic === "division among targets";
  return isImmaterial ? { replies: replies.slice(0, 1), all: true } : { replies, all };
}

/** Why no way of answering lets the action finish; undefined if one does, or might. */
export function obstacleTo(game: Game, action: (game: Game) => unknown, bounds: Bounds = {}): Refusal | undefined {
  const { endings, refusal, complete } = explore(game, action, {
    repliesTo: (question) => decisiveReplies(View.of(bounds.state ?? game.state), question),
    ...bounds,
    first: true,
  });
  return endings.length === 0 && complete ? refusal : undefined;
}

const MAX_OPTIONS_TRIED = 12;

/**
 * Runs an action that may turn out to be illegal (734). It is refused before any question is asked if no answers
 * would work, options that can't work are barred, and a question with one workable answer isn't asked.
 */
export function withWorkableAnswers<Result>(game: Game, action: (game: Game) => Result): Result {
  if (!game.trace || game.guide) return action(game);
  const { state } = game;
  const circumstances = { ...game.circumstances, unpayable: new Set<string>() };
  const replies: Reply[] = [];
  // Once the budget is spent, questions are asked whole and a wrong answer is refused afterwards.
  const budget = { tries: MAX_TRIES };
  const obstacle = (...more: Reply[]): Refusal | undefined =>
    game.within(circumstances, () => obstacleTo(game, action, { state, budget, replies: [...replies, ...more] }));
  const answer = (question: Question): Reply => {
    const hopeless = replies.length === 0 ? obstacle() : undefined;
    if (hopeless) throw hopeless;
    if (question.shape === "number") {
      const numbers = decisiveReplies(game.view, question).replies;
      const workable: Reply[] = [];
      for (const reply of numbers) {
        const refusal = obstacle(reply);
        if (!refusal) workable.push(reply);
        // A cost that has grown beyond paying only grows further.
        else if (workable.length > 0 && refusal instanceof NotEnoughMana) break;
      }
      const [only, last] = [workable[0], workable.at(-1)];
      // The last number tried stands for all those beyond it.
      const bounded = last !== numbers.at(-1) || repliesTo(question).all;
      if (only && only === last && bounded) return only;
      return game.reply(
        last && last !== numbers.at(-1) && !("name" in last) ? { ...question, max: last[0] ?? 0 } : question,
      );
    }
    if (question.shape !== "one" || question.options.length > MAX_OPTIONS_TRIED) return game.reply(question);
    const options = question.options.map((option, index) => ({ ...option, barred: obstacle([index]) }));
    const open = options.flatMap((option, index) => (option.barred ? [] : [index]));
    return open.length === 1 ? open : game.reply({ ...question, options });
  };
  game.guide = (question): Reply => {
    const reply = answer(question);
    replies.push(reply);
    return reply;
  };
  try {
    return action(game);
  } finally {
    game.guide = undefined;
  }
}

/** Asks something about a state that a what-if has reached. */
export function inState<Result>(game: Game, state: State, read: (game: Game) => Result): Result {
  const trial = new Game(state, game.engine, []);
  trial.circumstances = game.circumstances;
  trial.spent.depth = game.spent.depth;
  return read(trial);
}

/** Runs an action for real with answers that a what-if has found. */
export function withReplies(game: Game, replies: readonly Reply[], action: (game: Game) => void): void {
  const outer = game.guide;
  const left = [...replies];
  game.guide = (question): Reply => left.shift() ?? game.reply(question);
  try {
    action(game);
  } finally {
    game.guide = outer;
  }
}
