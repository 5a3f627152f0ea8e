/** Remembering what a keyword used, for the abilities that ask later (702.51c, 702.82b, 702.104b, 702.167c). */

import type { Game } from "../game.ts";
import type { Entity, ObjectId, UsingKeyword } from "../state.ts";

export function noteUsedFor(game: Game, id: ObjectId, keyword: UsingKeyword, used: readonly Entity[]): void {
  const usedFor = game.state.objects[id]?.usedFor;
  if (used.length > 0)
    game.updateObject(id, { usedFor: { ...usedFor, [keyword]: [...(usedFor?.[keyword] ?? []), ...used] } });
}
