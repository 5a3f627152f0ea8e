/** What a refusal or a limit says, for combat. */

import type { KeywordName } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import type { Entity, ObjectId, PlayerId } from "../../state.ts";
import { nameOf, teamDoes, teamName } from "../names.ts";

export function attackerNotCreature(name: string): string {
  return `${name} isn't a creature on the battlefield, so it can't attack.`;
}

export function attackerNotControlled(view: GameView, active: PlayerId, name: string): string {
  return `${teamDoes(view, active, "doesn't", "don't")} control ${name}.`;
}

export function attackerTapped(name: string): string {
  return `${name} is tapped, so it can't attack.`;
}

export function attackerSummoningSick(name: string): string {
  return `${name} hasn't been under its controller's control since the turn began, so it can't attack.`;
}

export function cannotBeAttacked(view: GameView, attacked: Entity, active: PlayerId): string {
  return `${nameOf(view, attacked)} can't be attacked by ${teamName(view, active)}.`;
}

export function attackerHasDefender(name: string): string {
  return `${name} has defender, so it can't attack.`;
}

export function attackForbidden(view: GameView, name: string, attacked: Entity, source: ObjectId): string {
  return `${name} can't attack ${nameOf(view, attacked)}, because of ${nameOf(view, source)}.`;
}

export function attackerRepeated(): string {
  return "A creature can be declared as an attacker only once.";
}

export function cannotAttackAlone(view: GameView, creature: ObjectId): string {
  return `${nameOf(view, creature)} can't attack alone.`;
}

export function tooManyAttackers(view: GameView, source: ObjectId): string {
  return `That is more attackers than ${nameOf(view, source)} allows.`;
}

export function attackRequirementBroken(words: string): string {
  return `That disobeys a requirement. It is possible to attack ${words}.`;
}

export function restrictedBy(view: GameView, what: string, source: ObjectId): string {
  return `${what}, because of ${nameOf(view, source)}.`;
}

export function blockerNotControlled(view: GameView, name: string, player: PlayerId): string {
  return `${name} isn't a creature that ${teamDoes(view, player, "controls", "control")}.`;
}

export function blockerTapped(name: string): string {
  return `${name} is tapped, so it can't block.`;
}

export function notAttackingPlayer(view: GameView, attackerName: string, player: PlayerId): string {
  return `${attackerName} isn't attacking ${nameOf(view, player)}.`;
}

export function cannotBlock(name: string, attackerName: string): string {
  return `${name} can't block ${attackerName}`;
}

export function attackerHasProtection(what: string): string {
  return `${what}, which has protection from it.`;
}

export function tooManyBlocks(view: GameView, creature: ObjectId): string {
  return `${nameOf(view, creature)} can't block that many times.`;
}

export function cannotBlockAlone(view: GameView, creature: ObjectId): string {
  return `${nameOf(view, creature)} can't block alone.`;
}

export function tooManyBlockers(count: number): string {
  return `${count} creatures can't block`;
}

export function wrongNumberOfBlockers(view: GameView, opposed: Entity, by: string): string {
  return `${nameOf(view, opposed)} can't be blocked by ${by}`;
}

export function blockRequirementBroken(words: string): string {
  return `That disobeys a requirement. It is possible to block ${words}.`;
}

export function trampleNeedsLethal(name: string): string {
  return `${name} must assign lethal damage to every creature blocking it before any tramples over.`;
}

export function requirementsTooHard(): string {
  return "The engine gave up working out how many attack or block requirements can be obeyed here. Use fewer creatures.";
}

export function restrictedByKeyword(what: string, keyword: KeywordName): string {
  return `${what}, because of ${keyword}.`;
}

export function notABand(): string {
  return 'A band is two or more creatures. At most one may lack banding, unless they all fit the "bands with other" of one of them.';
}

export function bandIsSplit(): string {
  return "The creatures in a band must all attack the same player or permanent.";
}

/** Follows "because". */
export function forbiddenBy(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)} doesn't allow it`;
}

export function wrongCompany(view: GameView, id: ObjectId, source: ObjectId): string {
  return `${nameOf(view, id)} can't be declared with just these creatures, because ${forbiddenBy(view, source)}.`;
}

export function companyAndRequirements(): string {
  return "The engine can't weigh a creature that must attack or block against one that depends on which others do.";
}
