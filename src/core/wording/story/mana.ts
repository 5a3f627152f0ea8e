/** The sentences of the story, for mana. */

import type { GameView } from "../../information.ts";
import type { Mana, ObjectId, PlayerId } from "../../state.ts";
import { manaText } from "../events.ts";
import { nameOf } from "../names.ts";

export function triggeredManaAbilityResolves(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)}'s triggered mana ability resolves at once, without the stack.`;
}

export function activatesManaAbility(view: GameView, tapped: boolean, player: PlayerId, name: string): string {
  return tapped
    ? `${nameOf(view, player)} taps ${name} for mana.`
    : `${nameOf(view, player)} activates a mana ability of ${name}, which doesn't use the stack.`;
}

export function couldProduce(
  view: GameView,
  controller: PlayerId,
  id: ObjectId,
  symbols: string,
  replacedBy: string,
): string {
  return `${nameOf(view, controller)}'s ${nameOf(view, id)} could produce ${symbols}${replacedBy}.`;
}

export function losesUnspentMana(view: GameView, player: PlayerId, lost: readonly Mana[]): string {
  return `${nameOf(view, player)} loses ${manaText(lost)} of unspent mana.`;
}

export function producesNoMana(view: GameView, object: ObjectId, why: string): string {
  return `${nameOf(view, object)} produces no mana: ${why}.`;
}

export function pays(view: GameView, player: PlayerId, paid: string): string {
  return `${nameOf(view, player)} pays ${paid}.`;
}

export function manaBecomesColorless(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} keeps the unspent mana, which becomes colorless.`;
}
