/** The sentences of the story, for melded and merged permanents. */

import type { Zone } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import { componentsOf, type GameObject, type ObjectId } from "../../state.ts";
import { nameOf, namesIn } from "../names.ts";

export function merges(before: GameView, after: GameView, spell: ObjectId, host: ObjectId, onTop: boolean): string {
  const where = `${onTop ? "on top of" : "under"} ${nameOf(before, host)}`;
  return `${nameOf(before, spell)} goes ${where}. They are one permanent, ${nameOf(after, host)}, which mutates.`;
}

export function resolvesWithoutMutating(name: string): string {
  return `${name} has no legal target to merge with, so it resolves as an ordinary creature spell.`;
}

export function cannotMeld(view: GameView, ids: readonly ObjectId[]): string {
  return `Only the two real cards of a meld pair can meld, so nothing more happens to ${namesIn(view, ids)}.`;
}

export function goesApart(name: string, zone: Zone): string {
  return `${name} goes to ${zone === "exile" ? zone : zone === "command" ? "the command zone" : `its owner's ${zone}`}, apart from the rest.`;
}

/** The names on the cards and tokens of a permanent, topmost first. */
export function componentNames(object: GameObject): string[] {
  return componentsOf(object).map(
    ({ card, face, faceDown }) => `${(card.faces[face] ?? card).name}${faceDown ? " (face down)" : ""}`,
  );
}
