/**
 * The parts of a state that every run of the layers reads. While they stay the same, its result can be used again,
 * unless an effect reads the "whole state" (see `aspects.ts`).
 */

import type { GameObject, State } from "../state.ts";

const STATE_INPUTS: readonly (keyof State)[] = ["objects", "zones", "changes", "prospect"];

/** The fields of an object that change often, and that the layers read only for an effect that reads the whole state. */
const STATUS_FIELDS: ReadonlySet<string> = new Set<keyof GameObject>([
  "tapped",
  "damage",
  "deathtouched",
  "attacking",
  "blocked",
  "blocking",
  "uses",
  "controlledBy",
  "controlledSince",
]);

export function altersLayerInputs(change: Partial<State>): boolean {
  return STATE_INPUTS.some((field) => field in change);
}

export function altersObjectInputs(change: Partial<GameObject>): boolean {
  return Object.keys(change).some((field) => !STATUS_FIELDS.has(field));
}
