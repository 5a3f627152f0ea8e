/** One event that creates several kinds of token. It is the event for the first kind, carrying the others. */

import { same } from "../../cards/same.ts";
import type { GameEvent, State } from "../state.ts";

/** One event for each kind. Any other event is just itself. */
export function portionsOf(event: GameEvent): GameEvent[] {
  return event.others ? [{ ...event, others: undefined }, ...event.others] : [event];
}

/** Undefined when no token is left. */
export function asOneCreation(state: State, portions: readonly GameEvent[]): GameEvent | undefined {
  const merged: GameEvent[] = [];
  const model = ({ object, player }: GameEvent): unknown => [
    player,
    state.objects[object ?? -1]?.card,
    state.objects[object ?? -1]?.face,
  ];
  for (const portion of portions.flatMap(portionsOf).filter(({ amount }) => amount)) {
    const at = merged.findIndex((other) => same(model(other), model(portion)));
    if (at < 0) merged.push(portion);
    else merged[at] = { ...portion, amount: (portion.amount ?? 0) + (merged[at]?.amount ?? 0) };
  }
  const [first, ...others] = merged;
  return first && others.length > 0 ? { ...first, others } : first;
}
