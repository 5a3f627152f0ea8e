/** The story's sentences for keyword actions (701). */

import type { GameView } from "../../information.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
import { nameOf, namesIn } from "../names.ts";

export function revealsForClash(view: GameView, player: PlayerId, card: ObjectId): string {
  return `${nameOf(view, player)} reveals ${nameOf(view, card)}.`;
}

export function cannotEnterFaceDown(view: GameView, card: ObjectId): string {
  return `Face down, ${nameOf(view, card)} would be a creature card that can't enter the battlefield, so it stays where it is.`;
}

export function fateseals(view: GameView, player: PlayerId, owner: PlayerId, seen: readonly ObjectId[]): string {
  return `${nameOf(view, player)} fateseals, and sees ${namesIn(view, seen)} on top of ${nameOf(view, owner)}'s library.`;
}

export function cannotTransform(view: GameView, id: ObjectId): string {
  return `${nameOf(view, id)} can't transform`;
}
