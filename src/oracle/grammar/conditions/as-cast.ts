/** What a spell's controller had "as you cast this spell", and how often an ability has been activated. */

import type { Amount, Condition, Filter } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase } from "../../parser/combinators.ts";
import { compare, either, matches } from "../../terms/conditions.ts";
import { all, merge } from "../../terms/filters.ts";
import { indefinite } from "../nouns/determiners.ts";
import { number } from "../nouns/numbers.ts";

export function controlledAsCast(filter: Filter): Amount {
  return { amount: "as cast", of: { amount: "count", of: all(merge(filter, { controller: "you" })) } };
}

export const asCastCondition: Parser<Condition> = oneOf<Condition>(
  phrase`you controlled ${indefinite} as you cast ~`((filter) => compare(controlledAsCast(filter), ">=", 1)),
  phrase`you revealed ${indefinite} or controlled ${indefinite} as you cast ~`((_, filter) =>
    either([matches("self", { paid: "additional" }), compare(controlledAsCast(filter), ">=", 1)]),
  ),
  phrase`this ability has been activated ${number} or more times this turn`((least) =>
    compare("times activated", ">=", least),
  ),
);
