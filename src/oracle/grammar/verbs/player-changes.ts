/** Clauses that set life totals, or that only a Planechase game would notice. */

import { oneOf, phrase, use } from "../../parser/combinators.ts";
import { all, isListable, merge } from "../../terms/filters.ts";
import type { Effects } from "../../tree/meanings.ts";
import type { Instruction } from "./deeds.ts";

export const playerChanges: Instruction = oneOf<Effects>(
  phrase`each player's life total becomes the number of ${use("description")} they control`(({ filter }) =>
    isListable(filter)
      ? [
          {
            do: "set life",
            who: "each player",
            amount: { amount: "count", of: all(merge(filter, { controller: "actor" })) },
          },
        ]
      : undefined,
  ),
  phrase`your life total become ${use("amount")}`((amount) => [{ do: "set life", amount }]),
  // Nobody can planeswalk outside a Planechase game (701.31a).
  phrase`you may planeswalk`(() => []),
);
