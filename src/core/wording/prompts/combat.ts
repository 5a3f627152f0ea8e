/** The questions put to players, for combat. */

import type { GameView } from "../../information.ts";
import type { ObjectId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function whatToAttack(view: GameView, id: ObjectId): string {
  return `What does ${nameOf(view, id)} attack?`;
}

export function whichRequiredAttack(): string {
  return "Some creatures must attack. How?";
}

export function whichRequiredBlock(): string {
  return "Some blocks are required. Which?";
}

export function assignDamage(amount: number, name: string): string {
  return `Assign the ${amount} combat damage of ${name}.`;
}

export function assignAsUnblocked(name: string): string {
  return `Does ${name} assign its damage as though it weren't blocked?`;
}

export function whichBand(): string {
  return "Which attackers form a band? Choose none if there are no more bands.";
}
