/** Labels and parts of sentences, for the game as a whole. */

import { describeFilter } from "../../../cards/describe/index.ts";
import type { Filter } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import type { Entity } from "../../state.ts";
import { nameOf } from "../names.ts";

export function shareOf(shares: number, label: string): string {
  return `${shares} to ${label}`;
}

export function hostIsGone(): string {
  return "what it was attached to is gone";
}

export function attachedToItself(): string {
  return "nothing can be attached to itself";
}

export function cannotBeAttached(): string {
  return "a creature or battle can't be attached to anything";
}

export function hostHasProtection(view: GameView, host: Entity): string {
  return `${nameOf(view, host)} has protection from it`;
}

export function enchantsOnly(filter: Filter | undefined): string {
  return `it can enchant only ${filter ? describeFilter(filter) : "a player"}`;
}

export function notAnAttachment(): string {
  return "it is not an Aura, Equipment or Fortification";
}

export function wrongTypeOfHost(view: GameView, host: Entity, needs: "creature" | "land" | "planeswalker"): string {
  return `${nameOf(view, host)} is not a ${needs}`;
}
