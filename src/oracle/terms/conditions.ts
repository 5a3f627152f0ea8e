/** Building conditions. */

import type { Amount, Comparison, Condition, EventPattern, Filter, Ref, Step } from "../../cards/index.ts";
import { contains } from "./search.ts";

export interface Bound {
  readonly op: Comparison;
  readonly to: Amount;
}

export const YOUR_TURN: Condition = { test: "among", what: "you", among: "active player" };
export const MAIN_PHASES: readonly Step[] = ["precombat main", "postcombat main"];
export const DIES = { event: "move", from: "battlefield", to: "graveyard" } as const;
export const SOME: Bound = { op: ">=", to: 1 };

export function negated(condition: Condition): Condition {
  return condition.test === "not" ? condition.of : { test: "not", of: condition };
}

/** Holds where all that are given do. */
export function both(first: Condition, ...rest: readonly (Condition | undefined)[]): Condition {
  const others = rest.filter((condition) => condition !== undefined);
  return others.length === 0 ? first : { test: "and", of: [first, ...others] };
}

export function either(of: readonly Condition[]): Condition {
  return of.length === 1 ? (of[0] as Condition) : { test: "or", of };
}

export function compare(left: Amount, op: Comparison, right: Amount): Condition {
  return { test: "compare", left, op, right };
}

export function within(amount: Amount, { op, to }: Bound): Condition {
  return compare(amount, op, to);
}

/** The number of these objects is within the bound. */
export function numbering(of: Ref, bound: Bound): Condition {
  if (bound.op === ">=" && bound.to === 1) return { test: "exists", of };
  if (bound.op === "=" && bound.to === 0) return negated({ test: "exists", of });
  return within({ amount: "count", of }, bound);
}

export function matches(what: Ref, filter: Filter): Condition {
  return { test: "matches", what, filter };
}

/** The condition that this event has happened this turn: at least once, unless another bound is given. */
export function happened(of: EventPattern, bound: Bound = SOME): Condition {
  return within({ amount: "history", of }, bound);
}

export function inStep(...steps: readonly Step[]): Condition {
  return { test: "step", steps };
}

export function asksIfCard(condition: Condition): boolean {
  return (
    condition.test === "matches" && contains("filter", condition.filter, { filter: ({ kind }) => kind === "card" })
  );
}
