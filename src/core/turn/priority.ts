/** Priority, and playing on (117). */

import type { Step } from "../../cards/index.ts";
import { declareAttackers } from "../combat/attack.ts";
import { finishBlocks } from "../combat/block.ts";
import { endGame } from "../events/losing.ts";
import { applyImmediateRules } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { resolveManaTriggers } from "../mana/activate.ts";
import { isActive, playersFrom } from "../players.ts";
import { LIMITS, LimitReached, Refusal } from "../refusal.ts";
import { resolveTop } from "../resolve.ts";
import type { PlayerId } from "../state.ts";
import { performStateBasedActions } from "../state-based/check.ts";
import { stackTriggered } from "../triggers/stack.ts";
import * as phrases from "../wording/phrases/turn.ts";
import * as refusals from "../wording/refusals/turn.ts";
import * as story from "../wording/story/turn.ts";
import { Repetitions } from "./position.ts";
import { nextStep } from "./progress.ts";

/** 117.5: state-based actions, then triggered abilities, until there are neither. Returns whether there were any. */
function checkBeforePriority(game: Game): boolean {
  applyImmediateRules(game);
  for (let rounds = 0; ; rounds += 1) {
    if (rounds > LIMITS.resolutions) throw new LimitReached(refusals.tooManyStateBasedActions());
    if (game.state.result) return true;
    resolveManaTriggers(game);
    if (performStateBasedActions(game)) continue;
    if (game.state.triggered.length === 0) return rounds > 0;
    stackTriggered(game);
  }
}

/**
 * Brings the game to the point where a player has priority.
 * If attackers or blockers haven't been declared yet, only the creatures that must attack or block do.
 */
export function reachPriority(game: Game): void {
  if (game.state.turn.declaring === "attackers") declareAttackers(game);
  if (game.state.turn.declaring === "blockers") finishBlocks(game);
  checkBeforePriority(game);
  if (game.state.turn.ending && !game.state.result) advanceStep(game);
}

export function requireGameOn(game: Game, player?: PlayerId): void {
  if (game.state.result) throw new Refusal(refusals.gameIsOver(), "104.1");
  if (player !== undefined && game.player(player).lost)
    throw new Refusal(refusals.playerHasLeft(game.view, player), "800.4a");
}

/** The players before this one pass (117.3d). */
export function givePriority(game: Game, player: PlayerId): void {
  reachPriority(game);
  requireGameOn(game, player);
  const order = playersFrom(game.state, game.state.turn.priority);
  for (const [index, passer] of order.slice(0, order.indexOf(player)).entries()) {
    game.updateTurn({ priority: order[index + 1] });
    game.log("routine", "117.3d", () => story.passesPriority(game.view, passer));
  }
}

export function resolveOne(game: Game): void {
  const top = game.state.zones.stack.at(-1);
  if (top === undefined || game.state.result) return;
  game.spent.resolutions += 1;
  if (game.spent.resolutions > LIMITS.resolutions) {
    throw new LimitReached(refusals.tooManyResolutions());
  }
  game.log("routine", "117.4", story.allPass);
  resolveTop(game, top);
  game.updateTurn({ priority: playersFrom(game.state)[0] });
  reachPriority(game);
}

/** Most stacks are empty by now, and comparing positions takes time. */
const RESOLUTIONS_BEFORE_WATCHING = 5;

/** 104.4b: the same position over and over, with no choice in between, is a draw. */
export function resolveAll(game: Game): void {
  const repetitions = new Repetitions();
  for (let rounds = 0; game.state.zones.stack.length > 0 && !game.state.result; rounds += 1) {
    resolveOne(game);
    if (rounds >= RESOLUTIONS_BEFORE_WATCHING && repetitions.isLoop(game))
      endGame(game, undefined, "104.4b", phrases.mandatoryLoop());
  }
}

/** Goes on to the next step in which anybody gets priority, or has a declaration to make (502.4, 514.3). */
function advanceStep(game: Game): void {
  for (;;) {
    nextStep(game);
    const { step, declaring } = game.state.turn;
    if (step === "untap") continue;
    if (declaring) return;
    const eventful = checkBeforePriority(game);
    if (step === "cleanup" && eventful) game.updateTurn({ ahead: ["cleanup"] });
    if (step !== "cleanup" || eventful) return;
  }
}

/** Plays on to the next such step. `thisTurn` refuses to go past the end of the turn. */
export function advanceTo(game: Game, step: Step, player?: PlayerId, thisTurn = false): void {
  const started = game.state.turn.number;
  if (player !== undefined) requireGameOn(game, player);
  for (;;) {
    reachPriority(game);
    resolveAll(game);
    if (game.state.result) return;
    advanceStep(game);
    const { turn } = game.state;
    if (thisTurn && turn.number !== started)
      throw new Refusal(refusals.noSuchStepLeft(step), step === "declare blockers" ? "508.8" : "508.1");
    if (turn.step === step && (player === undefined || isActive(game.state, player))) return;
    if (turn.number - started > (step === "declare blockers" ? game.state.players.length : LIMITS.turns)) {
      throw new Refusal(refusals.stepNeverComes(step), step === "declare blockers" ? "508.8" : "500.11");
    }
  }
}
