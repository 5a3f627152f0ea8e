/** The questions put to players, for priority and the steps of a turn. */

import type { GameView } from "../../information.ts";
import type { ObjectId } from "../../state.ts";
import { counted } from "../events.ts";
import { nameOf } from "../names.ts";

export function whetherToUntap(view: GameView, id: ObjectId): string {
  return `Untap ${nameOf(view, id)}?`;
}

export function whichUntap(): string {
  return "Which of these untap?";
}

export function discardToHandSize(excess: number): string {
  return `Choose ${counted(excess, "card")} to discard, down to the maximum hand size.`;
}
