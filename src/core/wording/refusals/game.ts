/** What a refusal or a limit says, for the game as a whole. */

import type { GameView } from "../../information.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function notTheirTurnToAttack(view: GameView, player: PlayerId): string {
  return `It isn't ${nameOf(view, player)}'s turn, so they can't attack.`;
}

export function blockersAlreadyDeclared(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} has already declared blockers.`;
}

export function targetsItself(): string {
  return "A spell or ability can't target itself.";
}

export function targetingForbidden(view: GameView, name: string, object: ObjectId): string {
  return `An effect says that ${name} can't be the target of ${nameOf(view, object)}.`;
}

export function hasShroud(name: string): string {
  return `${name} has shroud, so can't be targeted.`;
}

export function hasHexproof(name: string): string {
  return `${name} has hexproof, so can't be targeted by an opponent.`;
}

export function hasProtection(view: GameView, name: string, object: ObjectId): string {
  return `${name} has protection from ${nameOf(view, object)}, so can't be targeted by it.`;
}

export function choiceWithinChoice(): string {
  return "The engine can't make this choice in the middle of working out another.";
}

export function amountTooLarge(amount: number, what: string, otherAmount: number): string {
  return `That is ${amount} ${what}, and the engine stops at ${otherAmount}. Try a smaller number.`;
}

export function unknownGranter(): string {
  return "The engine can't tell which object this ability means by the name of the card that granted it.";
}
