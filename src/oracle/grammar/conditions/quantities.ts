/** How many of something a condition asks for: "a Swamp", "no other creatures", "three or more artifacts". */

import type { Filter } from "../../../cards/index.ts";
import { unlessJust } from "../../parser/boundaries.ts";
import { map, oneOf, type Parser, phrase, table } from "../../parser/combinators.ts";
import { type Bound, SOME } from "../../terms/conditions.ts";
import { cue } from "../nodes.ts";
import { relationTo } from "../nouns/comparisons.ts";
import { described, indefinite } from "../nouns/determiners.ts";
import { number } from "../nouns/numbers.ts";

/** A bare number is a least number: who controls three Swamps controls two. */
export const bound: Parser<Bound> = oneOf<Bound>(
  table<Bound>({ no: { op: "=", to: 0 }, any: SOME }),
  map(number, (to) => ({ op: ">=", to })),
  cue("one or more", table<Bound>({ "one or more": { op: ">=", to: 1 } })),
  unlessJust("one or more", relationTo),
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
