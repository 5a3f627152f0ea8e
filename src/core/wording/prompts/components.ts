/** The questions put to players, for melded and merged permanents. */

import type { GameView } from "../../information.ts";
import type { ObjectId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function topOrBottom(view: GameView, spell: ObjectId, host: ObjectId): string {
  return `Does ${nameOf(view, spell)} go on the top or the bottom of ${nameOf(view, host)}?`;
}

export function whichKeepsStickers(view: GameView, id: ObjectId): string {
  return `Which card of ${nameOf(view, id)} keeps its stickers?`;
}

export function orderInLibrary(view: GameView, id: ObjectId): string {
  return `Order the cards of ${nameOf(view, id)} for the library, top first.`;
}
