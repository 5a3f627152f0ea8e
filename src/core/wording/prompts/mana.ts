/** The questions put to players, for mana. */

import type { GameView } from "../../information.ts";
import type { ObjectId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function chooseMode(name: string): string {
  return `Choose the mode of ${name}.`;
}

export function whichMana(view: GameView, source: ObjectId): string {
  return `Which mana from ${nameOf(view, source)}?`;
}
