/** Everything that a player can do, as actions that can be attempted. */

import type { Step } from "../cards/index.ts";
import { activate, activateManaAbility } from "./casting/activate.ts";
import type { Announcement } from "./casting/announcement.ts";
import { castByEffect } from "./casting/by-effect.ts";
import { castSpell } from "./casting/cast.ts";
import { offerCost } from "./casting/pay.ts";
import { declareAttackers } from "./combat/attack.ts";
import { type Block, declareBlocks, defendingPlayers } from "./combat/block.ts";
import { begin, perform } from "./effects/perform.ts";
import type { Engine, Game } from "./game.ts";
import { isActive, primaryOf } from "./players.ts";
import type { Reply } from "./question.ts";
import { Refusal } from "./refusal.ts";
import { takeCompanion } from "./special-actions/companion.ts";
import { payToEndEffect } from "./special-actions/end-effect.ts";
import { takeSpecialAction } from "./special-actions/from-ability.ts";
import { playLand } from "./special-actions/play-land.ts";
import { turnFaceUp } from "./special-actions/turn-face-up.ts";
import { unlockDoor } from "./special-actions/unlock-door.ts";
import { type Action, type Attempt, attemptFrom, beginning } from "./stages.ts";
import type { Entity, ObjectId, PlayerId, State } from "./state.ts";
import { advanceTo, givePriority, reachPriority, requireGameOn, resolveAll, resolveOne } from "./turn/priority.ts";
import { withWorkableAnswers } from "./what-if.ts";
import * as refusals from "./wording/refusals/game.ts";

export const ENGINE: Engine = { perform, begin, offerCost, activateManaAbility, castByEffect };

export function attempt(state: State, action: Action, replies: readonly Reply[]): Attempt {
  return attemptFrom(ENGINE, beginning(state, action), replies);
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
  else if (play.kind === "special" && play.name === "companion") takeCompanion(game, player, card);
  else if (play.kind === "special" && play.name === "end effect") payToEndEffect(game, player, card);
  else if (play.kind === "special") takeSpecialAction(game, player, card, play.name, play);
  else ({ cast: castSpell, play: playLand, "turn face up": turnFaceUp })[play.kind](game, player, card, play);
}

/** The action of making a play. Its card and choices are looked up late, as state-based actions may move them first. */
export function playing(player: PlayerId, card: (state: State) => ObjectId, play: (state: State) => Play): Action {
  return reachPriority((game) => {
    givePriority(game, player);
    const [id, chosen] = [card(game.state), play(game.state)];
    withWorkableAnswers(game, (trial) => makePlay(trial, player, id, chosen));
    return reachPriority();
  });
}

export function resolving(all: boolean): Action {
  return reachPriority(all ? resolveAll() : resolveOne());
}

export function advancing(step: Step, player?: PlayerId): Action {
  return advanceTo({ step, player });
}

export function attacking(
  player: PlayerId,
  attacks: (state: State) => readonly (readonly [ObjectId, Entity | undefined])[],
): Action {
  const declare: Action = (game) => {
    requireGameOn(game, player);
    declareAttackers(game, attacks(game.state));
    return reachPriority();
  };
  return (game) => {
    requireGameOn(game, player);
    if (!isActive(game.state, player))
      throw new Refusal(refusals.notTheirTurnToAttack(game.view, player), "508.1", "506.2", "508.1a");
    if (game.state.turn.declaring === "attackers") return declare;
    return advanceTo({ step: "declare attackers", player, thisTurn: true }, declare);
  };
}

export function blocking(player: PlayerId, blocks: (state: State) => readonly Block[]): Action {
  const declare: Action = (game) => {
    requireGameOn(game, player);
    const primary = primaryOf(game.state, player);
    if (game.state.turn.declaredBlocks.includes(primary))
      throw new Refusal(refusals.blockersAlreadyDeclared(game.view, player), "509.1");
    declareBlocks(game, primary, blocks(game.state));
    const { declaredBlocks } = game.state.turn;
    return defendingPlayers(game.view).every((one) => declaredBlocks.includes(one)) ? reachPriority() : undefined;
  };
  return (game) => {
    requireGameOn(game, player);
    if (game.state.turn.declaring === "blockers") return declare;
    return advanceTo({ step: "declare blockers", thisTurn: true }, declare);
  };
}
