/** The sentences of the story, for the game as a whole. */

import type { GameView } from "../../information.ts";
import type { Entity, ObjectId } from "../../state.ts";
import { nameOf, namesIn } from "../names.ts";

export function becomesDayOrNight(time: "day" | "night"): string {
  return `It becomes ${time}.`;
}

export function becomesMonarch(name: string): string {
  return `${name} becomes the monarch.`;
}

export function speedIncreases(name: string, speed: number): string {
  return `${name}'s speed becomes ${speed + 1}.`;
}

export function becomesPrepared(name: string, spellName: string): string {
  return `${name} is prepared, so a copy of ${spellName} waits in exile.`;
}

export function targetIsIllegal(view: GameView, lost: readonly Entity[], id: ObjectId): string {
  return `${namesIn(view, lost)} ${lost.length > 1 ? "are" : "is"} no longer a legal target for ${nameOf(view, id)}.`;
}

export function interveningIfFails(name: string, why: string): string {
  return `${name} does nothing, because by now ${why}.`;
}

export function noLegalTargetLeft(name: string): string {
  return `${name} has no legal target left, so it doesn't resolve.`;
}

export function bestowedResolvesAsCreature(name: string): string {
  return `${name} stops being an Aura, and goes on resolving as a creature.`;
}

export function resolves(name: string): string {
  return `${name} resolves.`;
}

export function takesInitiative(name: string): string {
  return `${name} takes the initiative.`;
}
