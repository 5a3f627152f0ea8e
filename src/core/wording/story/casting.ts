/** The sentences of the story, for casting, activating and special actions. */

import type { GameView } from "../../information.ts";
import type { PlayerId } from "../../state.ts";
import { listed, nameOf } from "../names.ts";

export function splices(view: GameView, player: PlayerId, names: readonly string[], name: string): string {
  return `${nameOf(view, player)} reveals ${listed(names)} to splice onto ${name}.`;
}

export function playsLand(who: string, name: string | undefined): string {
  return `${who} plays ${name}.`;
}

export function turnsFaceUp(view: GameView, player: PlayerId, name: string, using: string): string {
  return `${nameOf(view, player)} pays to turn ${name} face up (${using}).`;
}

export function unlocksDoor(who: string, name: string): string {
  return `${who} unlocks ${name}, without the stack.`;
}
