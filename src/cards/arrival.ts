/** The compiler and the engine must agree on which changes a permanent enters with. */

import type { Effect } from "./effect.ts";

/** 611.2e: "It's a black Zombie", said of what has just been put onto the battlefield, is true as it enters. */
export function shapesArrival(move: Effect | undefined, next: Effect | undefined): boolean {
  if (move?.do !== "move" || move.to !== "battlefield" || next?.do !== "apply" || next.until !== "forever")
    return false;
  return next.changes.some(({ change }) => change !== "gain" && change !== "rule" && change !== "control");
}
