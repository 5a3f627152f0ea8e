/** Labels and parts of sentences, for combat. */

import type { Attack } from "../../combat/attack.ts";
import type { Block } from "../../combat/block.ts";
import type { GameView } from "../../information.ts";
import type { Entity, ObjectId } from "../../state.ts";
import { listed, nameOf } from "../names.ts";

export function attacksOn(view: GameView, attacked: Entity, group: readonly Attack[]): string {
  return `${nameOf(view, attacked)} with ${listed(group.map(([id]) => nameOf(view, id)))}`;
}

/** Each group may have an "and" of its own. */
export function inGroups(groups: readonly string[]): string {
  return groups.some((group) => group.includes(" and ")) ? groups.join("; and ") : listed(groups);
}

export function toAttack(): string {
  return "to attack";
}

export function justOneCreature(): string {
  return "just one creature";
}

export function severalCreatures(count: number): string {
  return `${count} creatures`;
}

export function blocksOn(view: GameView, attacker: ObjectId, own: readonly Block[]): string {
  return `${nameOf(view, attacker)} with ${listed(own.map(([id]) => nameOf(view, id)))}`;
}

export function anotherWay(): string {
  return "Another way";
}
