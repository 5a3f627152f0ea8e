/** The story of a game's beginning, and of a player leaving it by choice. */

import type { GameView } from "../../information.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
import { nameOf, namesIn } from "../names.ts";

function cards(count: number): string {
  return `${count} card${count === 1 ? "" : "s"}`;
}

export function playsFirst(view: GameView, player: PlayerId): string {
  return `The game begins. ${nameOf(view, player)} will take the first turn.`;
}

export function commanderIsSetAside(view: GameView, commander: ObjectId): string {
  return `${nameOf(view, commander)} begins in the command zone.`;
}

export function drawsHand(view: GameView, player: PlayerId, hand: readonly ObjectId[]): string {
  return `${nameOf(view, player)} draws a hand of ${namesIn(view, hand)}.`;
}

export function takesMulligan(view: GameView, player: PlayerId, free: boolean): string {
  return `${nameOf(view, player)} takes a mulligan${free ? ", and in a multiplayer game the first is free" : ""}.`;
}

export function putsOnBottom(view: GameView, player: PlayerId, chosen: readonly ObjectId[]): string {
  return `${nameOf(view, player)} puts ${namesIn(view, chosen)} on the bottom of their library.`;
}

export function keepsHand(view: GameView, player: PlayerId, size: number): string {
  return `${nameOf(view, player)} keeps an opening hand of ${cards(size)}.`;
}

export function skipsFirstDraw(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} plays first, and so skips this turn's draw step.`;
}

export function concedes(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} concedes.`;
}

export function usesFromHand(view: GameView, player: PlayerId, card: ObjectId): string {
  return `${nameOf(view, player)} uses ${nameOf(view, card)} before the first turn.`;
}

export function revealsCompanion(view: GameView, player: PlayerId, name: string): string {
  return `${nameOf(view, player)} reveals ${name} as their companion. It stays outside the game.`;
}

export function takesCompanion(view: GameView, player: PlayerId, id: ObjectId): string {
  return `${nameOf(view, player)} pays {3} for their companion, ${nameOf(view, id)}. This doesn't use the stack.`;
}

export function restartsGame(view: GameView, player: PlayerId, exempt: readonly ObjectId[]): string {
  const but = exempt.length > 0 ? ` but ${namesIn(view, exempt)}` : "";
  return `${nameOf(view, player)} restarts the game, which nobody wins. Every card${but} goes back to its owner's deck.`;
}
