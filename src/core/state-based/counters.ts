/** The state-based actions that remove counters. */

import type { Game } from "../game.ts";
import type { GameEvent, ObjectInformation } from "../state.ts";

/** 704.5q. */
export function cancellingCounters({ object: { id, counters } }: ObjectInformation): GameEvent[] {
  const amount = Math.min(counters["+1/+1"] ?? 0, counters["-1/-1"] ?? 0);
  if (amount === 0) return [];
  return ["+1/+1", "-1/-1"].map((counter) => ({
    kind: "remove counters",
    object: id,
    counter,
    amount,
    rule: "704.5q",
  }));
}

/** 704.5r. */
export function countersOverLimit(game: Game, { object: { id, counters } }: ObjectInformation): GameEvent[] {
  return game.view.rulesOn(id, "counter limit").flatMap(({ rule: { counter, max } }): GameEvent[] => {
    const amount = (counters[counter] ?? 0) - max;
    return amount > 0 ? [{ kind: "remove counters", object: id, counter, amount, rule: "704.5r" }] : [];
  });
}
