/** One event that creates several kinds of token. It is the event for the first kind, carrying the others. */

import { same } from "../../cards/same.ts";
import type { CreateEvent, State } from "../state.ts";

/** One event for each kind of token. */
export function portionsOf(event: CreateEvent): CreateEvent[] {
  return event.others ? [{ ...event, others: undefined }, ...event.others] : [event];
}

/** Joins creations into one event, adding up like tokens. The result is undefined if they create nothing. */
export function asOneCreation(state: State, portions: readonly CreateEvent[]): CreateEvent | undefined {
  const merged: CreateEvent[] = [];
  const alike = (first: CreateEvent, second: CreateEvent): boolean => {
    const [one, other] = [state.objects[first.object], state.objects[second.object]];
    if (first.arriving?.attachedTo !== second.arriving?.attachedTo) return false;
    return first.player === second.player && one?.face === other?.face && same(one?.card, other?.card);
  };
  for (const portion of portions.flatMap(portionsOf).filter(({ amount }) => amount)) {
    const at = merged.findIndex((other) => alike(other, portion));
    if (at < 0) merged.push(portion);
    else merged[at] = { ...portion, amount: portion.amount + (merged[at]?.amount ?? 0) };
  }
  const [first, ...others] = merged;
  return first && others.length > 0 ? { ...first, others } : first;
}
