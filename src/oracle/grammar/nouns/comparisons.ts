/** "3 or more", "less than its power". */

import type { AsAGroup, Comparison, Quality, Stat } from "../../../cards/index.ts";
import { map, oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import type { Bound } from "../../terms/conditions.ts";
import { numberOrX } from "./numbers.ts";

const relation = table<Comparison>({
  "(less|fewer) than": "<",
  "less than or equal to|equal to or less than|at most|no more than": "<=",
  "equal to|exactly": "=",
  "greater than or equal to|equal to or greater than|at least": ">=",
  "(greater|more) than": ">",
});

/** Any but a bare number. */
export const relationTo: Parser<Bound> = oneOf<Bound>(
  phrase`${numberOrX} or (more|greater)`((to) => ({ op: ">=", to })),
  phrase`${numberOrX} or (less|fewer)`((to) => ({ op: "<=", to })),
  phrase`${relation} ${use("amount")}`((op, to) => ({ op, to })),
);

export const comparison: Parser<Bound> = oneOf<Bound>(
  relationTo,
  map(numberOrX, (to) => ({ op: "=", to })),
);

export const stat: Parser<Stat> = table({
  power: "power",
  toughness: "toughness",
  "mana value(s)": "mana value",
  "base power": "base power",
  "base toughness": "base toughness",
});

export const quality: Parser<Quality> = table({
  "color(s)": "color",
  "card type(s)": "card type",
  "permanent type(s)": "permanent type",
  "creature type(s)": "creature type",
  "basic land type(s)": "basic land type",
  "name(s)": "name",
  "power(s)": "power",
  "mana value(s)": "mana value",
});

/** "with total power 4 or less". */
export const total: Parser<NonNullable<AsAGroup["total"]>> =
  phrase`with total ${table({ power: "power", "mana value": "mana value" })} ${numberOrX} or ${table({ less: "<=", greater: ">=" })}`(
    (stat, to, op) => ({ stat, op, to }),
  );
