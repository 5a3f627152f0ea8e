/** The sentences of the story, for state-based actions. */

import type { GameView } from "../../information.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function ceasesToExist(view: GameView, id: ObjectId): string {
  return `${nameOf(view, id)} ceases to exist.`;
}

export function becomesUnattached(view: GameView, object: ObjectId, obstacle: string): string {
  return `${nameOf(view, object)} becomes unattached, because ${obstacle}.`;
}

export function completesDungeon(view: GameView, player: PlayerId, name: string): string {
  return `${nameOf(view, player)} completes ${name}.`;
}

export function getsNewProtector(name: string): string {
  return `${name} gets a new protector.`;
}

export function startsEngines(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} starts their engines.`;
}
