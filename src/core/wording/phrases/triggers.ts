/** Labels and parts of sentences, for triggered abilities. */

import type { GameView } from "../../information.ts";
import type { ObjectId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function abilityOf(view: GameView, source: ObjectId, name: string | undefined): string {
  return `${nameOf(view, source)}'s ${name ?? "ability"}`;
}

export function anAdditionalTime(view: GameView, source: ObjectId): string {
  return ` an additional time, because of ${nameOf(view, source)}`;
}
