/** The questions put to players, for triggered abilities. */

import type { GameView } from "../../information.ts";
import type { ObjectId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function whichOccurrence(view: GameView, source: ObjectId): string {
  return `Choose which event triggers ${nameOf(view, source)}'s delayed ability.`;
}

export function orderTriggers(): string {
  return "In what order should these triggered abilities resolve?";
}
