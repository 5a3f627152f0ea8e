/** Priority, and playing on (117). Each function takes what comes after it, and returns a stage that leads there. */

import type { Step } from "../../cards/index.ts";
import { declareAttackers } from "../combat/attack.ts";
import { finishBlocks } from "../combat/block.ts";
import { endGame } from "../events/losing.ts";
import { applyImmediateRules } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { resolveManaTriggers } from "../mana/activate.ts";
import { areOpponents, isActive, oneOfEachTeam, playersFrom } from "../players.ts";
import { LIMITS, LimitReached, Refusal } from "../refusal.ts";
import { resolveTop } from "../resolve.ts";
import type { Action } from "../stages.ts";
import { beginFirstTurn } from "../start/first-turn.ts";
import { resumeMainGame } from "../start/subgame-end.ts";
import type { PlayerId, State } from "../state.ts";
import { performStateBasedActions } from "../state-based/check.ts";
import { stackTriggered } from "../triggers/stack.ts";
import * as phrases from "../wording/phrases/turn.ts";
import * as refusals from "../wording/refusals/turn.ts";
import * as story from "../wording/story/turn.ts";
import { isEndless, type LoopWatch, newWatch, watched } from "./loop.ts";
import { nextStep } from "./progress.ts";

/** Notes the position, and ends the game if it is in a mandatory loop (104.4b). */
function watchForLoop(game: Game, before: LoopWatch): LoopWatch {
  if (game.state.result) return before;
  const watch = watched(game, before);
  if (isEndless(game, watch)) endGame(game, undefined, "104.4b", phrases.mandatoryLoop());
  return watch;
}

/** 117.5: state-based actions, then triggered abilities, until there are neither. `then` is told whether there were any. */
function checkBeforePriority(game: Game, then: (eventful: boolean) => Action | undefined): Action | undefined {
  const check = (now: Game, rounds: number, before: LoopWatch): Action | undefined => {
    if (rounds > LIMITS.resolutions) throw new LimitReached(refusals.tooManyStateBasedActions());
    const watch = watchForLoop(now, before);
    if (now.state.result && now.state.mainGame) {
      resumeMainGame(now);
      return checkBeforePriority(now, then);
    }
    if (now.state.result) return then(true);
    resolveManaTriggers(now);
    const again: Action = (later) => check(later, rounds + 1, watch);
    if (performStateBasedActions(now)) return again;
    return now.state.triggered.length === 0 ? then(rounds > 0) : stackTriggered(now, again);
  };
  applyImmediateRules(game);
  return check(game, 0, newWatch(game));
}

/**
 * Brings the game to the point where a player has priority.
 * If attackers or blockers haven't been declared yet, only the creatures that must attack or block do.
 */
export function reachPriority(then?: Action): Action {
  return (game) => {
    if (game.state.turn.declaring === "attackers") declareAttackers(game);
    if (game.state.turn.declaring === "blockers") finishBlocks(game);
    if (game.state.turn.restarting) beginFirstTurn(game, game.state.turn.active);
    if (game.state.turn.ending) return skipAhead(then);
    return checkBeforePriority(game, (eventful) =>
      eventful && nobodyGetsPriority(game.state) ? anotherCleanup(then) : then,
    );
  };
}

/** 725.1c, 725.2c: state-based actions are checked, but what triggers waits for the step that play skips to. */
function skipAhead(then?: Action): Action {
  return (game) => {
    if (game.state.result) return then;
    return performStateBasedActions(game) ? skipAhead(then) : advanceStep(then);
  };
}

/** 514.3: it is a cleanup step in which nothing has happened to give players priority. */
export function nobodyGetsPriority({ turn }: State): boolean {
  return turn.step === "cleanup" && !turn.ahead.includes("cleanup");
}

export function requireGameOn(game: Game, player?: PlayerId): void {
  if (game.state.result) throw new Refusal(refusals.gameIsOver(), "104.1");
  if (player !== undefined && game.player(player).lost)
    throw new Refusal(refusals.playerHasLeft(game.view, player), "800.4a");
}

/** The players before this one pass (117.3d). */
export function givePriority(game: Game, player: PlayerId): void {
  requireGameOn(game, player);
  if (nobodyGetsPriority(game.state)) throw new Refusal(refusals.noPriorityInCleanup(), "514.3", "117.3a");
  // 805.5: teams have priority, so nobody passes to a teammate.
  const order = oneOfEachTeam(game.state, playersFrom(game.state, game.state.turn.priority));
  const passers = order.slice(
    0,
    order.findIndex((other) => !areOpponents(game.state, other, player)),
  );
  for (const [index, passer] of passers.entries()) {
    game.updateTurn({ priority: order[index + 1] });
    game.log("routine", "117.3d", () => story.passesPriority(game.view, passer));
  }
}

export function resolveOne(then?: Action): Action {
  return (game) => {
    const top = game.state.zones.stack.at(-1);
    if (top === undefined || game.state.result) return then;
    game.spent.resolutions += 1;
    if (game.spent.resolutions > LIMITS.resolutions) throw new LimitReached(refusals.tooManyResolutions());
    game.log("routine", "117.4", story.allPass);
    resolveTop(game, top);
    game.updateTurn({ priority: playersFrom(game.state)[0] });
    return reachPriority(then);
  };
}

export function resolveAll(then?: Action): Action {
  const next = ({ state }: Game, watch: LoopWatch): Action | undefined => {
    const { length } = state.zones.stack;
    if (length === 0 || state.result) return then;
    // The game can't be in a loop while the stack is only getting shorter.
    return resolveOne((game) => next(game, game.state.zones.stack.length < length ? watch : watchForLoop(game, watch)));
  };
  return (game) => next(game, newWatch(game));
}

/** Goes on to the next step in which anybody gets priority, or has a declaration to make (502.4, 514.3). */
function advanceStep(then?: Action, stopInCleanup = false): Action {
  return (game) => {
    nextStep(game);
    const { step, declaring } = game.state.turn;
    if (step === "untap") return advanceStep(then);
    if (declaring) return then;
    return checkBeforePriority(game, (eventful) => {
      if (step !== "cleanup") return then;
      return eventful ? anotherCleanup(then) : stopInCleanup ? then : advanceStep(then);
    });
  };
}

/** 514.3a: players get priority in this cleanup step, and another follows it. */
function anotherCleanup(then?: Action): Action {
  return (game) => {
    game.updateTurn({ ahead: ["cleanup"] });
    return then;
  };
}

export interface Destination {
  readonly step: Step;
  /** Whose turn it must be. */
  readonly player?: PlayerId;
  /** Refuses to go past the end of the turn. */
  readonly thisTurn?: boolean;
}

/** Plays on to the next such step. */
export function advanceTo({ step, player, thisTurn }: Destination, then?: Action): Action {
  const blocking = step === "declare blockers";
  const onward = (started: number): Action =>
    reachPriority(
      resolveAll(({ state }) =>
        state.result ? then : advanceStep((game) => arrived(game, started), step === "cleanup"),
      ),
    );
  const arrived = ({ state }: Game, started: number): Action | undefined => {
    const { turn } = state;
    if (thisTurn && turn.number !== started)
      throw new Refusal(refusals.noSuchStepLeft(step), blocking ? "508.8" : "508.1");
    if (turn.step === step && (player === undefined || isActive(state, player))) return then;
    if (turn.number - started > (blocking ? state.players.length : LIMITS.turns))
      throw new Refusal(refusals.stepNeverComes(step), blocking ? "508.8" : "500.11");
    return onward(started);
  };
  return (game) => {
    if (player !== undefined) requireGameOn(game, player);
    return onward(game.state.turn.number);
  };
}
