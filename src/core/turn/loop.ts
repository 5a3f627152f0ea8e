/**
 * 104.4b, 733.4: a loop of mandatory actions is a draw. The game is in one when, round after round and with no choice
 * made, the same thing is about to happen and nothing is running out. It may make new objects or raise totals on the way.
 */

import type { Amount } from "../../cards/index.ts";
import { look } from "../../cards/visit.ts";
import type { Game } from "../game.ts";
import type { State } from "../state.ts";
import { View } from "../view.ts";
import { hasAllOf, type Position, positionOf } from "./position.ts";

/** What has been seen since a player last made a choice. */
export interface LoopWatch {
  readonly answered: number;
  /** The position that later ones are compared with. */
  readonly start: Position | undefined;
  /** How many positions may pass before `start` is taken to be outside any loop, and how many have. */
  readonly patience: number;
  readonly waited: number;
  /** How many times in a row the game has come round. */
  readonly rounds: number;
}

/** Most stacks are empty before this many positions have passed, and taking a position takes time. */
const FIRST_PATIENCE = 5;
/** Enough for a Saga to have run out of chapters, or a once-a-turn ability to have been used. */
const ROUNDS_FOR_A_DRAW = 8;

export function newWatch({ answered }: Game): LoopWatch {
  return { answered, start: undefined, patience: FIRST_PATIENCE, waited: 0, rounds: 0 };
}

/** Notes the game's position. The wait doubles each time that it runs out, so a loop of any length is found. */
export function watched(game: Game, watch: LoopWatch): LoopWatch {
  if (game.answered !== watch.answered) return newWatch(game);
  const { start, patience, waited, rounds } = watch;
  if (start) {
    const now = positionOf(game.state);
    if (hasAllOf(start, now)) return { ...watch, start: now, waited: 0, rounds: rounds + 1 };
  }
  if (waited < patience) return { ...watch, waited: waited + 1 };
  return { ...newWatch(game), start: positionOf(game.state), patience: patience * 2 };
}

/**
 * The highest number that an ability in the game compares anything with, such as twenty charge counters. Where two amounts
 * are compared with each other, the second highest life total stands in for it, since the highest may be what is growing.
 */
function highestThreshold(state: State): number {
  const view = View.of(state);
  const [, runnerUp = 0] = state.players.map(({ life }) => life).sort((first, second) => second - first);
  const thresholds = [0];
  const compared = (...sides: Amount[]): void => {
    const numbers = sides.filter((side) => typeof side === "number");
    thresholds.push(...(numbers.length > 0 ? numbers : [runnerUp]));
  };
  const objects = [...state.zones.battlefield, ...state.zones.graveyard, ...state.zones.command, ...state.zones.exile];
  const abilities = objects.flatMap((id) => {
    const object = state.objects[id];
    return object ? view.characteristics(object).abilities.map(({ ability }) => ability) : [];
  });
  look("abilities", [...new Set([...abilities, ...state.delayed.map(({ ability }) => ability)])], {
    condition: (condition) => {
      if (condition.test === "compare") compared(condition.left, condition.right);
    },
    filter: ({ compare = [] }) => {
      for (const { to } of compare) compared(to);
    },
  });
  return Math.max(...thresholds);
}

/** A total, or a count of events, may yet reach a number that an ability waits for, so a loop is followed past it. */
export function isEndless({ state }: Game, { rounds, waited }: LoopWatch): boolean {
  return waited === 0 && rounds >= ROUNDS_FOR_A_DRAW && rounds >= ROUNDS_FOR_A_DRAW + highestThreshold(state);
}
