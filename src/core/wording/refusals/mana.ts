/** What a refusal or a limit says, for mana. */

import type { GameView } from "../../information.ts";
import type { PlayerId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function manaAbilityHasNoTargets(name: string): string {
  return `That ability of ${name} has no targets.`;
}

export function tooManyProductions(name: string): string {
  return `There are too many ways for ${name}'s ability to resolve for the engine to tell what it could produce.`;
}

export function paymentTooHard(): string {
  return "The engine can't work out whether this cost can be paid. Activate the mana abilities first, then try again.";
}

export function cannotPayMana(
  view: GameView,
  player: PlayerId,
  cost: string,
  what: string,
  restricted: boolean,
): string {
  return `${nameOf(view, player)} can't pay ${cost} for ${what}${restricted ? ": some of their mana can't be spent on it" : ""}.`;
}

export function manaIsGone(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} no longer has the mana to pay.`;
}
