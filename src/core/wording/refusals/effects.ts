/** What a refusal or a limit says, for effects. */

import type { GameView } from "../../information.ts";
import type { Entity } from "../../state.ts";
import { nameOf } from "../names.ts";

export function itemTooLarge(name: string, card: string): string {
  return `The ${name} doesn't fit completely on ${card}. Use something smaller.`;
}

export function itemInUse(name: string, card: string): string {
  return `The ${name} is already a counter on ${card}, and one item can't stand for two.`;
}

export function itemNotUnique(name: string, twinName: string, card: string): string {
  return `The ${name} has the same shape, size and colors as the ${twinName} on ${card}. Use something different.`;
}

export function cannotBeChosen(view: GameView, answer: number, source: string, verb: string): string {
  return `${nameOf(view, answer as Entity)} isn't something that ${source} can ${verb} here.`;
}
