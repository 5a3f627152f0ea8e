/** The questions put to players, for casting, activating and special actions. */

import { describeCost } from "../../../cards/describe/index.ts";
import type { Cost, Payment } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import type { Context, Entity, ObjectId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function whichToSplice(name: string): string {
  return `Splice which cards onto ${name}, in what order?`;
}

export function chooseTarget(name: string, wanted: string): string {
  return `${name}: choose ${wanted}.`;
}

export function divideAmongTargets(view: GameView, total: number, id: ObjectId): string {
  return `Divide ${total} among the targets of ${nameOf(view, id)}.`;
}

export function chooseX(name: string): string {
  return `Choose X for ${name}.`;
}

export function whetherToPlay(asLand: boolean | undefined, name: string): string {
  return `${asLand ? "Play" : "Cast"} ${name}?`;
}

export function howPlayed(name: string): string {
  return `How is ${name} played?`;
}

export function howCast(name: string): string {
  return `How is ${name} cast?`;
}

export function whichAlternativeCost(name: string): string {
  return `Which cost is paid for ${name}?`;
}

export function chooseModes(max: number, name: string): string {
  return `Choose the mode${max > 1 ? "s" : ""} of ${name}.`;
}

export function chooseNewTarget(view: GameView, name: string, old: Entity): string {
  return `Choose the target of ${name} (now ${nameOf(view, old)}).`;
}

export function whichTargetChanges(view: GameView, id: ObjectId, to: Entity): string {
  return `Choose which target of ${nameOf(view, id)} becomes ${nameOf(view, to)}.`;
}

export function chooseEnough(what: string, least: number): string {
  return `Choose ${what} ${least} or more.`;
}

export function chooseToWaterbend(most: number): string {
  return `Choose up to ${most} artifacts and creatures to tap for waterbending.`;
}

export function whichFace(): string {
  return "Which face is played?";
}

export function whichPermission(name: string): string {
  return `Choose what lets ${name} be played.`;
}

export function whichFaceUpCost(name: string): string {
  return `Turn ${name} face up for which cost?`;
}

export function chooseDoor(): string {
  return "Choose a door to unlock.";
}

export function whichAbility(name: string): string {
  return `Which ability of ${name}?`;
}

export function whichCost(view: GameView, source: ObjectId): string {
  return `Pay which cost for ${nameOf(view, source)}?`;
}

export function whetherToPay(view: GameView, { source, each }: Context, payment: string): string {
  return `${nameOf(view, source)}${each === undefined ? "" : `, for ${nameOf(view, each)}`}: ${payment}?`;
}

export function whichHelpers(name: string): string {
  return `Which help to pay for ${name}?`;
}

export function payOptionalCost(optional: Payment, name: string, cost: Cost, repeatable: true | undefined): string {
  return `Pay the ${optional} cost of ${name} (${describeCost(cost, { self: name })})${repeatable ? " how many times" : ""}?`;
}

export function chooseAid(view: GameView, by: "tap" | "sacrifice", id: ObjectId): string {
  return `Choose what to ${by} for ${nameOf(view, id)}.`;
}

export function whichOpponentChooses(name: string): string {
  return `Which opponent chooses a target for ${name}?`;
}

export function whetherToEquipFree(name: string): string {
  return `Pay {0} rather than the equip cost of ${name}?`;
}

export function payToSave(view: GameView, source: ObjectId, cost: Cost, saves: string): string {
  const name = nameOf(view, source);
  return `Use ${name} (${describeCost(cost, { self: name })}) to make the spell cost ${saves} less?`;
}
