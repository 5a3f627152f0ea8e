/** Cards that are picked out by their place in a graveyard. */

import type { Condition, Ref } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { map, optional, phrase, use } from "../../parser/combinators.ts";
import { compare } from "../../terms/conditions.ts";
import { isEachOfPlayers } from "../../terms/references.ts";
import type { Thing } from "../../tree/meanings.ts";
import { number } from "./numbers.ts";
import { whose } from "./zones.ts";

const kind = map(use("description"), ({ filter }) => (filter.kind === "card" && !filter.zone ? filter : undefined));

/**
 * The top cards of a graveyard. Several cards are compiled as a choice of exactly that many, so that a cost can't be
 * paid with fewer.
 */
export const topOfGraveyard: Parser<Thing> = phrase`the top ${optional(number)} ${kind} of ${whose} graveyard`(
  (count = 1, filter, of) => {
    const top: Ref = { ref: "graveyard top", of, filter, count };
    return isEachOfPlayers(of)
      ? undefined
      : {
          ref: count === 1 ? top : { ref: "chosen", from: top, count },
          sort: "object",
          plural: count > 1,
          filter: { ...filter, zone: "graveyard" },
        };
  },
);

export const cardsAbove: Parser<Condition> = phrase`${number} or more ${kind} are above ~`((least, filter) =>
  compare({ amount: "count", of: { ref: "graveyard top", of: "you", filter } }, ">=", least),
);
