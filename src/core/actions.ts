/** Everything that a player can do, and the one way to try it: a state and some answers in, an ending out. */

import type { Step } from "../cards/index.ts";
import { activate, activateManaAbility } from "./casting/activate.ts";
import type { Announcement } from "./casting/announcement.ts";
import { castByEffect } from "./casting/by-effect.ts";
import { castSpell } from "./casting/cast.ts";
import { offerCost } from "./casting/pay.ts";
import { declareAttackers } from "./combat/attack.ts";
import { type Block, declareBlocks, defendingPlayers } from "./combat/block.ts";
import { perform } from "./effects/perform.ts";
import { type Engine, Game } from "./game.ts";
import { isActive } from "./players.ts";
import { Asked, type Question, type Reply } from "./question.ts";
import { Refusal } from "./refusal.ts";
import { takeSpecialAction } from "./special-actions/from-ability.ts";
import { playLand } from "./special-actions/play-land.ts";
import { turnFaceUp } from "./special-actions/turn-face-up.ts";
import { unlockDoor } from "./special-actions/unlock-door.ts";
import type { Entity, ObjectId, PlayerId, State } from "./state.ts";
import type { TraceStep } from "./trace.ts";
import { advanceTo, givePriority, reachPriority, requireGameOn, resolveAll, resolveOne } from "./turn/priority.ts";
import { withWorkableAnswers } from "./what-if.ts";
import * as refusals from "./wording/refusals/game.ts";

export const ENGINE: Engine = { perform, offerCost, activateManaAbility, castByEffect };

export type Action = (game: Game) => void;

export interface Attempt {
  /** With a question, as far as the action got. After a refusal, as it was before. */
  readonly state: State;
  readonly trace: readonly TraceStep[];
  readonly question?: Question;
  readonly refusal?: Refusal;
  readonly forced?: Game["forced"];
}

export function attempt(state: State, action: Action, replies: readonly Reply[]): Attempt {
  const trace: TraceStep[] = [];
  const game = new Game(state, ENGINE, replies, trace);
  try {
    action(game);
    return { state: game.state, trace, forced: game.forced };
  } catch (stop) {
    if (stop instanceof Asked) return { state: game.state, trace, forced: game.forced, question: stop.question };
    if (stop instanceof Refusal) return { state, trace: [], refusal: stop };
    throw stop;
  }
}

/** What a player with priority does with one card. */
export type Play = Announcement &
  (
    | { readonly kind: "cast" | "play" | "turn face up" }
    | { readonly kind: "activate"; readonly ability?: number }
    | { readonly kind: "special"; readonly name: string }
  );

export function makePlay(game: Game, player: PlayerId, card: ObjectId, play: Play): void {
  if (play.kind === "activate") activate(game, player, card, play.ability, play);
  else if (play.kind === "special" && play.name === "unlock") unlockDoor(game, player, card, play);
  else if (play.kind === "special") takeSpecialAction(game, player, card, play.name, play);
  else ({ cast: castSpell, play: playLand, "turn face up": turnFaceUp })[play.kind](game, player, card, play);
}

/** The card and the play are functions because state-based actions come first, and may move what they name. */
export function playing(player: PlayerId, card: (state: State) => ObjectId, play: (state: State) => Play): Action {
  return (game) => {
    givePriority(game, player);
    const [id, chosen] = [card(game.state), play(game.state)];
    withWorkableAnswers(game, (trial) => makePlay(trial, player, id, chosen));
    reachPriority(game);
  };
}

export function resolving(all: boolean): Action {
  return (game) => {
    reachPriority(game);
    (all ? resolveAll : resolveOne)(game);
  };
}

export function advancing(step: Step, player?: PlayerId): Action {
  return (game) => advanceTo(game, step, player);
}

export function attacking(
  player: PlayerId,
  attacks: (state: State) => readonly (readonly [ObjectId, Entity | undefined])[],
): Action {
  return (game) => {
    requireGameOn(game, player);
    if (!isActive(game.state, player))
      throw new Refusal(refusals.notTheirTurnToAttack(game.view, player), "508.1", "506.2", "508.1a");
    if (game.state.turn.declaring !== "attackers") advanceTo(game, "declare attackers", player, true);
    requireGameOn(game, player);
    declareAttackers(game, attacks(game.state));
    reachPriority(game);
  };
}

export function blocking(player: PlayerId, blocks: (state: State) => readonly Block[]): Action {
  return (game) => {
    requireGameOn(game, player);
    if (game.state.turn.declaring !== "blockers") advanceTo(game, "declare blockers", undefined, true);
    requireGameOn(game, player);
    if (game.state.turn.declaredBlocks.includes(player))
      throw new Refusal(refusals.blockersAlreadyDeclared(game.view, player), "509.1");
    declareBlocks(game, player, blocks(game.state));
    if (defendingPlayers(game.view).every((defender) => game.state.turn.declaredBlocks.includes(defender)))
      reachPriority(game);
  };
}
