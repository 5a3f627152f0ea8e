/** Labels and parts of sentences, for casting, activating and special actions. */

import { describeCost } from "../../../cards/describe/index.ts";
import type { Cost } from "../../../cards/index.ts";

export function playAsLand(): string {
  return "Play it as a land";
}

export function castIt(): string {
  return "Cast it";
}

export function ownManaCost(): string {
  return "its mana cost";
}

export function creaturesToTap(): string {
  return "creatures to tap, with total power";
}

export function evidenceToExile(): string {
  return "graveyard cards to exile, with total mana value";
}

export function takeFirst(name: string): string {
  return `${name} first`;
}

export function optionalCost(cost: Cost, x: number | undefined, times: number): string {
  return `${describeCost({ ...cost, times: undefined }).replace("{X}", `{${x ?? 0}}`)}${times === 1 ? "" : `, ${times} times`}`;
}
