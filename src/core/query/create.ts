import type { Amount, Condition, Filter, Ref } from "../../cards/index.ts";
import type { Lens } from "../lens.ts";
import type { Context, Entity, ObjectInformation } from "../state.ts";
import { evaluateAmount } from "./amounts.ts";
import { evaluateCondition } from "./conditions.ts";
import { matchesFilter } from "./filters.ts";
import type { Query } from "./query.ts";
import { evaluateRef } from "./refs.ts";

/** Joins the four kinds of phrase, each of which can contain the others. */
class Reader implements Query {
  readonly lens: Lens;
  readonly context: Context;

  constructor(lens: Lens, context: Context) {
    this.lens = lens;
    this.context = context;
  }

  refs(ref: Ref): readonly Entity[] {
    return evaluateRef(this, ref);
  }

  matches(seen: ObjectInformation, filter: Filter): boolean {
    return matchesFilter(this, seen, filter);
  }

  amount(amount: Amount): number {
    return evaluateAmount(this, amount);
  }

  holds(condition: Condition): boolean {
    return evaluateCondition(this, condition);
  }

  with(change: Partial<Context>): Query {
    return new Reader(this.lens, { ...this.context, ...change });
  }
}

export function createQuery(lens: Lens, context: Context): Query {
  return new Reader(lens, context);
}
