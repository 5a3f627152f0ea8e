/** What a refusal or a limit says, for the game as a whole. */

import { describeAbility } from "../../../cards/describe/index.ts";
import type { Keyword } from "../../../cards/index.ts";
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

function keywordWords(keyword: Keyword): string {
  const words = describeAbility(keyword);
  return words.charAt(0).toLowerCase() + words.slice(1);
}

export function hasHexproof(name: string, hexproof: Keyword): string {
  return `${name} has ${keywordWords(hexproof)}, so can't be targeted by ${hexproof.filter ? "such a source of an opponent's" : "an opponent"}.`;
}

export function hasProtection(view: GameView, name: string, protection: Keyword, object: ObjectId): string {
  return `${name} has ${keywordWords(protection)}, so can't be targeted by ${nameOf(view, object)}.`;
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
