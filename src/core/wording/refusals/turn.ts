/** What a refusal or a limit says, for priority and the steps of a turn. */

import type { Step } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import { LIMITS } from "../../refusal.ts";
import type { PlayerId } from "../../state.ts";
import { nameOf, stepName } from "../names.ts";

export function tooManyStateBasedActions(): string {
  return `State-based actions have applied ${LIMITS.resolutions} times in a row, so the engine stops here.`;
}

export function gameIsOver(): string {
  return "The game is over.";
}

export function playerHasLeft(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} has left the game.`;
}

export function tooManyResolutions(): string {
  return `${LIMITS.resolutions} spells and abilities have resolved in a row, where the engine stops. Try smaller numbers, such as lower life totals.`;
}

export function noSuchStepLeft(step: Step): string {
  return `There is no ${stepName(step)} left in this turn.`;
}

export function stepNeverComes(step: Step): string {
  return `That ${stepName(step)} never comes${step === "declare blockers" ? ": it is skipped when nothing attacks" : ""}.`;
}

export function noPriorityInCleanup(): string {
  return "Nobody gets priority in this cleanup step, because nothing has triggered and no state-based action was needed.";
}
