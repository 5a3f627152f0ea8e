/** The run in progress, which the functions that a script imports act on. */

import type { NamedCards } from "./named-cards.ts";
import { mistake } from "./problem.ts";
import type { Seating } from "./seating.ts";

export const current: { namedCards?: NamedCards; seating?: Seating } = {};

export function running<Part>(part: Part | undefined, what: string): Part {
  if (!part) throw mistake(`${what} works only while a scenario runs. Put it inside scenario(() => { ... }).`);
  return part;
}
