/** What a refusal says, for companions. */

import type { GameView } from "../../information.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function noCompanionAbility(name: string): string {
  return `${name} doesn't have companion.`;
}

export function secondCompanion(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} has revealed a companion already, and can have only one.`;
}

export function deckForbids(view: GameView, player: PlayerId, name: string, why: string): string {
  return `${name} can't be ${nameOf(view, player)}'s companion: ${why}.`;
}

export function breaksCondition(name: string): string {
  return `${name} is in their starting deck, and breaks its condition`;
}

export function tooFewCards(size: number, least: number): string {
  return `their starting deck has ${size} cards, and in a constructed game it needs at least ${least}`;
}

export function commanderDeckSize(): string {
  return "a Commander deck can't be any larger than its minimum size";
}

export function outsideColorIdentity(name: string): string {
  return `${name} has a color outside the commander's color identity, so it can't be brought into the game.`;
}

export function sameNameInDeck(name: string): string {
  return `The deck already has a card named ${name}, so another can't be brought into a Commander game.`;
}

export function notWaitingCompanion(view: GameView, player: PlayerId, id: ObjectId): string {
  return `${nameOf(view, id)} isn't waiting outside the game as ${nameOf(view, player)}'s companion.`;
}

export function companionTiming(): string {
  return "A companion can be put into a hand";
}
