/** The questions put to players, for state-based actions. */

import type { GameView } from "../../information.ts";
import type { ObjectId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function whoProtects(name: string): string {
  return `Who protects ${name}?`;
}

export function returnCommander(name: string): string {
  return `Put ${name} into the command zone?`;
}

export function whichLegendToKeep(name: string): string {
  return `Which ${name} do you keep?`;
}

export function whichSector(view: GameView, object: ObjectId): string {
  return `Which sector is ${nameOf(view, object)} in?`;
}
