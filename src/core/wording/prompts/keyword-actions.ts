/** The questions that keyword actions ask (701). */

import type { GameView } from "../../information.ts";
import type { ObjectId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function whoseFateIsSealed(): string {
  return "Look at the top of which opponent's library?";
}

export function whatTravelsInTime(): string {
  return "Time travel: which cards and permanents get or lose a time counter?";
}

export function addOrRemoveTime(view: GameView, id: ObjectId): string {
  return `Add a time counter to ${nameOf(view, id)}, or remove one?`;
}

export function whichCardFromOutside(): string {
  return "Which card from outside the game?";
}

export function whichResultsToReroll(): string {
  return "Reroll which of the stored results?";
}
