/** Each player keeps some permanents, and the rest are lost. */

import type { Effect, Filter, Ref } from "../../../cards/index.ts";
import { oneOf, optional, phrase, series, use } from "../../parser/combinators.ts";
import { all, merge, not } from "../../terms/filters.ts";
import { saved } from "../../terms/references.ts";
import type { Effects } from "../../tree/meanings.ts";
import { cardType } from "../nouns/type-words.ts";
import type { Instruction } from "./deeds.ts";

/** One permanent may be kept as more than one kind. `by` makes every player's choices. */
function keepingOneOfEach(kinds: readonly Filter[], among: Filter, name: string, by?: Ref): Effects {
  const theirs = merge(among, { controller: "actor" });
  return [
    ...kinds.map(
      (kind, at): Effect => ({
        do: "select",
        who: "each player",
        what: { ref: "chosen", from: all(merge(kind, theirs)), count: 1, by },
        as: name + at,
      }),
    ),
    {
      do: "sacrifice",
      who: "each player",
      what: all(merge(theirs, { noneOf: kinds.map((_, at) => ({ is: saved(name + at) })) })),
    },
  ];
}

const kinds = series(
  phrase`(a|an) ${cardType}`((type): Filter => ({ types: [type] })),
  "and",
);

export const eachPlayerKeeps: Instruction = oneOf<Effects>(
  phrase`each player chooses a ${cardType} they control . destroy the rest`((type, { name }) => [
    {
      do: "select",
      who: "each player",
      what: { ref: "chosen", from: all({ types: [type], controller: "actor" }), count: 1 },
      as: name,
    },
    { do: "destroy", what: all({ types: [type], ...not({ is: saved(name) }) }) },
  ]),
  phrase`each player chooses ${kinds} from among the ${use("description")} they control , then sacrifices the rest ${optional(phrase`. if ${use("condition")} , you choose the permanents for each player instead`((when) => when))}`(
    (kept, { filter }, when, { name }) => {
      const usual = keepingOneOfEach(kept, filter, name);
      return when
        ? [{ do: "if", condition: when, then: keepingOneOfEach(kept, filter, name, "you"), otherwise: usual }]
        : usual;
    },
  ),
);
