/** Labels and parts of sentences, for casting, activating and special actions. */

import { describePayment } from "../../../cards/describe/index.ts";
import type { Cost } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import type { Context } from "../../state.ts";
import { meanings } from "../in-play.ts";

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

/** "pay {2}", "discard a card, 3 times". */
export function optionalCost(view: GameView, context: Context, cost: Cost, times: number): string {
  const once = describePayment({ ...cost, times: undefined }, meanings(view, context));
  return `${once.replace("{X}", `{${context.x ?? 0}}`)}${times === 1 ? "" : `, ${times} times`}`;
}
