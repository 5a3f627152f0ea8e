/** The questions put to players, for events and replacement effects. */

import type { Replacement } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import type { GameEvent, ObjectId } from "../../state.ts";
import { eventText } from "../events.ts";
import { nameOf } from "../names.ts";

export function chooseChapter(name: string): string {
  return `Choose the chapter at which ${name} starts.`;
}

export function whatToEnchant(name: string): string {
  return `What does ${name} enchant?`;
}

export function whoProtects(name: string): string {
  return `Who protects ${name}?`;
}

export function whichColor(view: GameView, source: ObjectId): string {
  return `Which color does ${nameOf(view, source)} make it?`;
}

export function redirectToWhich(): string {
  return "Redirect it to which?";
}

export function chooseOption(view: GameView, source: ObjectId): string {
  return `Choose an option for ${nameOf(view, source)}.`;
}

export function whichReplacementFirst(view: GameView, event: GameEvent): string {
  return `About to happen: ${eventText(view, event)}. Which replacement effect applies first?`;
}

export function whetherToReplace(view: GameView, event: GameEvent, replacement: Replacement, label: string): string {
  const [first] = replacement.with;
  const name = event.object === undefined ? "it" : nameOf(view, event.object);
  if (first?.mod === "copy") return `Have ${name} enter as a copy?`;
  if (first?.mod === "zone" && first.to === "command") return `Put ${name} into the command zone instead?`;
  return `About to happen: ${eventText(view, event)}. Use ${label} to change that?`;
}

export function whoseDamageIsPrevented(): string {
  return "Whose damage is prevented first?";
}

export function orderTimestamps(): string {
  return "These enter together. Order them, earliest first: where their effects conflict, the later one wins.";
}

export function whichDestination(view: GameView, object: ObjectId): string {
  return `Two things would move ${nameOf(view, object)} at once. Where does it go?`;
}

export function whatItAttacks(name: string): string {
  return `What does ${name} enter attacking?`;
}
