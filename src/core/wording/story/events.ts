/** The sentences of the story, for events and replacement effects. */

import type { GameView } from "../../information.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
import { nameOf, teamDoes } from "../names.ts";

export function noCardToDraw(before: GameView, player: PlayerId): string {
  return `${nameOf(before, player)} has no card to draw.`;
}

export function cannotEnter(name: string): string {
  return `${name} can't enter the battlefield.`;
}

export function nothingToEnchant(name: string): string {
  return `${name} has nothing that it can enchant, so it doesn't enter.`;
}

export function revealsFaceDown(view: GameView, owner: PlayerId, name: string): string {
  return `${nameOf(view, owner)} reveals that the face-down card is ${name}.`;
}

export function tokenCannotMove(name: string): string {
  return `${name} has left the battlefield, and a token can't move again`;
}

export function cannotBeSacrificed(name: string): string {
  return `${name} can't be sacrificed`;
}

export function noBackFace(name: string): string {
  return `${name} has no back face, so it stays where it is`;
}

export function notAPermanentCard(name: string): string {
  return `${name} isn't a permanent card, so it stays where it is`;
}

export function cannotEnterFromThere(name: string): string {
  return `${name} can't enter the battlefield from there`;
}

export function effectEnds(view: GameView, source: ObjectId): string {
  return `The effect of ${nameOf(view, source)} ends.`;
}

export function controlChanges(view: GameView, controller: PlayerId, id: ObjectId): string {
  return `${nameOf(view, controller)} now controls ${nameOf(view, id)}.`;
}

export function leavesCombat(view: GameView, id: ObjectId): string {
  return `${nameOf(view, id)} is no longer a creature, so it leaves combat.`;
}

export function isUnpaired(view: GameView, object: ObjectId): string {
  return `${nameOf(view, object)} is no longer paired.`;
}

export function getsCitysBlessing(view: GameView, controller: PlayerId): string {
  return `${nameOf(view, controller)} gets the city's blessing.`;
}

export function getsEnduringStory(view: GameView, controller: PlayerId): string {
  return `${nameOf(view, controller)} gets an enduring story.`;
}

export function stopsBeingAura(view: GameView, id: ObjectId): string {
  return `${nameOf(view, id)} is unattached, so it stops being an Aura.`;
}

export function sentence(text: string): string {
  return `${text}.`;
}

export function revealsDraw(before: GameView, view: GameView, player: PlayerId, object: ObjectId): string {
  return `${nameOf(before, player)} reveals ${nameOf(view, object)} as it is drawn.`;
}

export function gameEnds(view: GameView, winner: PlayerId | undefined, why: string): string {
  return `${winner === undefined ? "The game is a draw" : `${teamDoes(view, winner, "wins", "win")} the game`}${why}.`;
}

export function leavesGame(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} leaves the game, with everything they own.`;
}

export function unpreventable(view: GameView, source: ObjectId | undefined): string {
  if (source === undefined) return "This damage can't be prevented.";
  return `This damage can't be prevented, so ${nameOf(view, source)} prevents none of it.`;
}

export function replacementApplies(label: string, prevents: boolean): string {
  return `${label} ${prevents ? "prevents damage" : "changes what happens"}.`;
}

export function controllerHasLeft(view: GameView, name: string, controller: PlayerId): string {
  return `${name} stays where it is, because ${nameOf(view, controller)} has left the game`;
}

export function entersWithX(name: string, x: number): string {
  return `X is ${x} as ${name} enters.`;
}
