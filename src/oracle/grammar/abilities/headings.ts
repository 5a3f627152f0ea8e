/** The lines that govern those below them: levels, stations and backup. */

import type { Cost } from "../../../cards/index.ts";
import { many, map, oneOf, type Parser, phrase } from "../../parser/combinators.ts";
import { manaCost, number, numberRange } from "../nouns/numbers.ts";

export type Heading =
  | { readonly heads: "level band"; readonly least: number; readonly most?: number }
  | { readonly heads: "station band"; readonly least: number }
  | { readonly heads: "class level"; readonly level: number; readonly cost: Cost }
  | { readonly heads: "backup"; readonly amounts: readonly number[] };

export const heading: Parser<Heading> = oneOf<Heading>(
  phrase`level ${numberRange}`(([least, most]) => ({ heads: "level band", least, most })),
  phrase`level ${number} +`((least) => ({ heads: "level band", least })),
  phrase`station ${number} +`((least) => ({ heads: "station band", least })),
  phrase`${manaCost} : level ${number}`((mana, level) => ({ heads: "class level", level, cost: { mana } })),
  map(
    many(
      phrase`backup ${number}`((amount) => amount),
      ",",
    ),
    (amounts) => ({ heads: "backup", amounts }),
  ),
);
