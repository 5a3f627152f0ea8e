import type { Amount, Condition, Filter, Ref } from "../../cards/index.ts";
import type { GameView } from "../information.ts";
import type { Context, Entity, ObjectInformation } from "../state.ts";
import { evaluateAmount } from "./amounts.ts";
import { evaluateCondition } from "./conditions.ts";
import { matchesFilter } from "./filters.ts";
import type { Query } from "./query.ts";
import { evaluateRef } from "./refs.ts";

/** Joins the four kinds of phrase, each of which can contain the others. */
class Reader implements Query {
  readonly view: GameView;
  readonly context: Context;

  constructor(view: GameView, context: Context) {
    this.view = view;
    this.context = context;
  }

  refs(ref: Ref): readonly Entity[] {
    return evaluateRef(this, ref);
  }

  matches(info: ObjectInformation, filter: Filter): boolean {
    return matchesFilter(this, info, filter);
  }

  amount(amount: Amount): number {
    return evaluateAmount(this, amount);
  }

  holds(condition: Condition): boolean {
    return evaluateCondition(this, condition);
  }

  with(change: Partial<Context>): Query {
    return new Reader(this.view, { ...this.context, ...change });
  }
}

export function createQuery(view: GameView, context: Context): Query {
  return new Reader(view, context);
}
