/** The sentences of the story, for casting, activating and special actions. */

import type { GameView } from "../../information.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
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

export function cannotPayOptionalCost(view: GameView, player: PlayerId, source: ObjectId, words: string): string {
  const theirs = words.replace(/\byour\b/g, "their").replace(/\byou\b/g, "they");
  return `${nameOf(view, player)} can't ${theirs} for ${nameOf(view, source)}.`;
}

export function costChanges(
  view: GameView,
  spell: ObjectId,
  name: "costs more" | "costs less",
  mana: string,
  times: number,
  source: ObjectId,
): string {
  return `${nameOf(view, spell)} ${name.replace(" ", ` ${mana}${times > 1 ? ` × ${times}` : ""} `)}, because of ${source === spell ? "its own ability" : nameOf(view, source)}.`;
}

export function commanderTax(earlierCasts: number): string {
  return `The commander tax adds {${2 * earlierCasts}}.`;
}

export function takesSpecialAction(view: GameView, player: PlayerId, action: string, name: string): string {
  return `${nameOf(view, player)} uses ${action} on ${name}, without the stack.`;
}

export function paysToEndEffect(player: string, card: string): string {
  return `${player} pays to end the effect on ${card}.`;
}
