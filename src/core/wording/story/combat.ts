/** The sentences of the story, for combat. */

import type { Block } from "../../combat/block.ts";
import type { GameView } from "../../information.ts";
import type { Entity, ObjectId, PlayerId } from "../../state.ts";
import { nameOf, namesIn, teamDoes } from "../names.ts";

export function attacks(view: GameView, player: PlayerId, words: string): string {
  return `${teamDoes(view, player, "attacks", "attack")} ${words}.`;
}

export function blocks(view: GameView, player: PlayerId, blocks: readonly Block[], words: string): string {
  return blocks.length > 0
    ? `${teamDoes(view, player, "blocks", "block")} ${words}.`
    : `${teamDoes(view, player, "doesn't", "don't")} block.`;
}

export function nothingToDamage(name: string): string {
  return `${name} has nothing left to deal combat damage to.`;
}

export function attackInBand(view: GameView, band: readonly ObjectId[]): string {
  return `${namesIn(view, band)} attack in a band.`;
}

export function blocksWholeBand(view: GameView, blocker: ObjectId, attackers: readonly ObjectId[]): string {
  return `Blocking one member of a band blocks them all, so ${nameOf(view, blocker)} blocks ${namesIn(view, attackers)}.`;
}

export function becomeBlocked(view: GameView, attackers: readonly ObjectId[]): string {
  return `${namesIn(view, attackers)} ${attackers.length > 1 ? "become" : "becomes"} blocked.`;
}

export function nowAttacks(view: GameView, attacker: ObjectId, attacked: Entity): string {
  return `${nameOf(view, attacker)} is now attacking ${nameOf(view, attacked)}.`;
}

export function attacksNothing(view: GameView, attacker: ObjectId, attacked: Entity): string {
  return `${nameOf(view, attacked)} is removed from combat, so ${nameOf(view, attacker)} is attacking nothing.`;
}
