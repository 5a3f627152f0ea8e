/** The sentences of the story, for triggered abilities. */

import type { GameView } from "../../information.ts";
import type { Refusal } from "../../refusal.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
import { targetsText } from "../casting.ts";
import { nameOf } from "../names.ts";

export function triggers(cause: string | undefined, name: string | false | undefined, why: string): string {
  return `${cause}'s ${name || "ability"} triggers${why}.`;
}

export function triggerForbidden(view: GameView, name: string, source: ObjectId): string {
  return `${name} doesn't trigger, because of ${nameOf(view, source)}.`;
}

export function interveningIfFails(name: string, why: string): string {
  return `${name} doesn't trigger, because ${why}.`;
}

export function actionAlreadyTaken(name: string): string {
  return `${name} doesn't trigger: its action has been taken once this turn.`;
}

export function alreadyTriggered(name: string): string {
  return `${name} has already triggered this turn, and does so only once.`;
}

export function wrongObject(view: GameView, source: ObjectId, object: ObjectId, wanted: string): string {
  return `${nameOf(view, source)}'s ability doesn't trigger for ${nameOf(view, object)}: it looks for ${wanted}.`;
}

export function lostAbilities(view: GameView, object: ObjectId): string {
  return `${nameOf(view, object)} has lost its printed abilities on the battlefield, so nothing triggers.`;
}

export function removedFromStack(name: string, obstacle: Refusal): string {
  return `${name} is removed from the stack. ${obstacle.message}`;
}

export function putOnStack(view: GameView, player: PlayerId, name: string, id: ObjectId): string {
  return `${nameOf(view, player)} puts ${name} on the stack${targetsText(view, id)}.`;
}

export function triggersOnlyOnce(ability: string): string {
  return `${ability} doesn't trigger, because it triggers only once and has already done so.`;
}
