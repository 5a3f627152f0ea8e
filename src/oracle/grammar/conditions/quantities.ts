/** How many of something a condition asks for: "a Swamp", "no other creatures", "three or more artifacts". */

import type { Filter } from "../../../cards/index.ts";
import { map, oneOf, type Parser, phrase, table } from "../../parser/combinators.ts";
import { SOME } from "../../terms/conditions.ts";
import { type Bound, comparison } from "../nouns/comparisons.ts";
import { number } from "../nouns/numbers.ts";
import { described, indefinite } from "../nouns/things.ts";

/** A bare number is a least number: who controls three Swamps controls two. */
export const bound: Parser<Bound> = oneOf<Bound>(
  table<Bound>({ no: { op: "=", to: 0 }, any: SOME }),
  map(number, (to) => ({ op: ">=", to })),
  map(comparison, (found, c) => (c.end - c.start > 1 ? found : undefined)),
);

export const boundOrOne: Parser<Bound> = oneOf(table({ "a|an": SOME }), bound);

export interface Quantity {
  readonly bound: Bound;
  readonly filter: Filter;
}

export const quantity: Parser<Quantity> = oneOf<Quantity>(
  map(indefinite, (filter) => ({ bound: SOME, filter })),
  phrase`${bound} ${described}`((bound, { filter }) => ({ bound, filter })),
);
